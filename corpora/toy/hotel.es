disculpe tendría la bondad de subir una tortilla a la habitación treinta y dos
por cierto la llave de la habitación cuarenta y seis no funciona
necesito saber ahora mismo si el precio incluye las llamadas
disculpe sería posible tomar un zumo de naranja en la terraza
oye quiero visitar el museo con mi mujer
quisiera pedir una cuna para la habitación doscientos diez si no es molestia
por cierto no me han dado una habitación tranquila con balcón
he perdido mis gafas en la sauna haga algo ahora mismo
por cierto mi amigo se ha perdido el desayuno
disculpe podría usted indicarme cuánto se tarda en llegar al aeropuerto
disculpe la molestia pero he perdido las entradas para el acuario
buenos días quisiera saber de dónde viene el humo
disculpe la molestia pero no me han dado una habitación tranquila con aire acondicionado
mira resulta que el taxi de las seis no ha llegado
disculpe tendría la bondad de reservarme un cuarto barato para dos noches
disculpe tendría la bondad de enseñarme un cuarto barato con aire acondicionado
hola sabes cuándo cambian las toallas
hola qué tal quiero llegar a la universidad antes de las siete y media
oye quería pagar la cuenta con tarjeta de crédito gracias
mira quería ver el acuario antes de las dos gracias
necesito saber cuanto antes si el precio incluye la cena
mira sabes dónde se puede alquilar una moto
hola qué tal puedes traerme una plancha gracias
mira puedes quitar la cena de mi cuenta
perdone señora sería tan amable de bajar mis maletas al coche
hola resulta que el taxi de las nueve y cuarto no ha llegado
hola qué tal quería quedarme cinco días más gracias
necesito saber enseguida cómo funciona la ducha
por cierto mi hijo necesita una almohada
hola qué tal sabes si hay una reserva a nombre de pablo ferrer
perdone señora podría usted conseguirme entradas para la catedral
mira puedes preparar la cuenta de la habitación ciento ocho
por cierto me dices si hay un adaptador en la habitación quince
disculpe tendría la bondad de traerme un secador
perdone señor quisiera saber si el museo cierra antes de las siete y media
hola qué tal resulta que la catedral no aparece en el plano
disculpe podría usted indicarme si hay una reserva a nombre de la doctora soler
hola puedes darle mi llave a mi hija gracias
rápido dígame si se puede pagar por transferencia
hola qué tal puedes darme la llave de la habitación doscientos diez gracias
es urgente necesito alquilar una moto para hoy
buenos días quisiera saber a qué hora se sirve la cena
es urgente tiene que buscar mis gafas en el gimnasio
quisiera reservar un cuarto barato con ducha si no es molestia
mira resulta que mi hijo necesita una almohada
mira quiero pedir un bocadillo de queso y una botella de agua
perdone señor podría usted reservarme una mesa para las dos
buenas noches quisiera saber si hay una plancha en la habitación cuarenta y seis
necesito llegar a la playa antes de las seis y tengo prisa
buenos días quisiera saber a qué hora abre el castillo
buenas tardes quisiera pedir un bocadillo de queso y un zumo de naranja
disculpe sería posible quedarme dos semanas más
es urgente tiene que llevar mis maletas al aeropuerto
hola puedes buscarme un guía para mañana
buenas noches podría usted darme una habitación doble con balcón
hola qué tal quería conseguir una manta para mi compañera gracias
quisiera reservar una mesa para el sábado si no es molestia
puede decirme cuándo van a arreglar el ventilador
hola puedes reservarme una habitación doble para tres noches gracias
mi mujer se ha dejado la llave en la sala de reuniones haga algo enseguida
disculpe sería posible pedir un bocadillo de queso y un zumo de naranja
buenas noches quisiera visitar el museo con mi hija
buenas tardes quisiera reservar un cuarto grande con vistas al mar
el aire acondicionado no funciona haga algo ahora mismo
falta una cuna en la habitación cuarenta y seis
hola qué tal puedes cambiar las mantas de la habitación cuarenta y seis
hola qué tal quería dejar mis maletas aquí hasta las seis gracias
hola quería dejar mi equipaje aquí hasta las seis gracias
hola qué tal quiero llegar a la playa antes de las dos
buenos días podría usted mandar a alguien a reparar el grifo
perdone señora sería tan amable de buscarme un guía para mañana
es urgente tiene que arreglar el ventilador de la habitación cuarenta y seis
tengo prisa puede revisar el aire acondicionado
el ventilador no funciona y no puedo esperar
disculpe tendría la bondad de buscarme un guía para mañana
la llave de la habitación doce no funciona haga algo ahora mismo
quisiera ver el jardín botánico antes de las siete y media si no es molestia
la calefacción no funciona y no puedo esperar
buenos días podría usted mandar a alguien a reparar la calefacción
mira quiero dejar mi equipaje aquí hasta las nueve y cuarto
por cierto no me han dado una suite con aire acondicionado
oye sabes cuándo cambian las sábanas
mira resulta que hay un error en la cuenta de la habitación doce
hola qué tal puedes quitar el desayuno de mi cuenta
buenas tardes me temo que he perdido el autobús que va a la estación
perdone señora quisiera saber si la comida incluye un zumo de naranja
hola qué tal quiero pedir una sopa de pescado y una botella de agua
oye resulta que he perdido las entradas para el acuario
hola qué tal quiero cambiarme a una suite en la planta baja
hola puedes preparar un bocadillo de queso para mi marido
oye puedes bajar mi mochila al coche gracias
por cierto me dices a qué hora se sirve el desayuno
la llave de la habitación cuarenta y seis no funciona haga algo cuanto antes
necesito saber cuanto antes si hay una cuna en la habitación treinta y dos
tengo prisa puede buscar mi reloj en la sauna
por cierto me dices si hay un adaptador en la habitación ciento ocho
es urgente tiene que cargar la cena a la habitación treinta y dos
perdone señor quisiera saber dónde puedo conseguir un secador
disculpe podría usted indicarme a qué hora abre el jardín botánico
necesito saber enseguida si el precio incluye las llamadas
el televisor de la habitación cuarenta y seis hace mucho ruido y no puedo esperar
necesito pagar la cuenta en efectivo y tengo prisa
mira resulta que me han cobrado dos veces el aparcamiento
hola qué tal quería alquilar una furgoneta para el jueves gracias
disculpe la molestia pero el televisor de la habitación veinte hace mucho ruido
por cierto me dices si mi llave abre la sauna
tiene que mandar a alguien a reparar el grifo cuanto antes
hola puedes darme la llave de la habitación doce
tiene que darle mi llave a mi hijo ahora mismo
buenos días me temo que mi hijo se ha perdido la cena
he perdido mi cartera en el garaje haga algo enseguida
rápido dígame si mi llave abre la sauna
hola qué tal sabes cuánto se tarda en llegar a la universidad
mira quería sacar mi ordenador de la caja fuerte gracias
por cierto me dices si mi llave abre el gimnasio
por cierto me dices cuándo cambian las toallas
disculpe sería posible reservar un cuarto grande con balcón
mira resulta que mi reserva de dos semanas no aparece
hola qué tal puedes cargar las llamadas a la habitación treinta y dos
oye quiero apuntarme a una excursión para el jueves
por cierto me dices dónde está el jardín botánico
hola quiero conseguir una cuna para mi hijo
por cierto me dices cuánto se tarda en llegar a la estación
mira quería pedir otra llave para mi marido gracias
necesito alquilar un coche para el jueves y tengo prisa
quisiera pedir una almohada para la habitación treinta y dos si no es molestia
perdone señor me temo que la nevera no funciona
tiene que quitar el aparcamiento de mi cuenta enseguida
hola qué tal quería pedir otra llave para mi amigo gracias
me gustaría visitar el acuario con mi marido
tengo prisa puede despertarme a las ocho para ir a la universidad
perdone señor sería tan amable de subir un secador a la habitación cuarenta y seis
disculpe tendría la bondad de buscarme un guía para el jueves
mi reserva de tres noches no aparece haga algo cuanto antes
mira sabes si hay una reserva a nombre de pablo ferrer
necesito saber cuanto antes si el precio incluye las bebidas
mira puedes dejar un secador en mi habitación gracias
perdone señora me temo que la reserva de marta ríos está mal
disculpe sería posible ver el acuario antes de las ocho
oye puedes enseñarme una suite con balcón gracias
oye quiero pedir una ensalada y un té
oye sabes dónde puedo conseguir una cuna
buenas noches quisiera saber a qué hora se sirve la comida
hola puedes despertarme a las ocho para ir al centro
por cierto mi marido se ha perdido el desayuno
me han traído un café por error y no puedo esperar
puede decirme cuánto debo por la lavandería
me he dejado mi equipaje en el taxi y no puedo esperar
hola qué tal quería tomar un café en la terraza gracias
perdone señor me temo que el teatro no aparece en el plano
perdone señor quisiera saber cuándo cambian las mantas
rápido dígame si se puede pagar en dólares
oye quería alquilar un coche para el sábado gracias
hola qué tal quiero quedarme tres noches más
me han traído un zumo de naranja por error haga algo cuanto antes
mira quería pedir un bocadillo de queso y un café gracias
hola puedes guardar mi reloj en la caja fuerte
por cierto hay un error en la cuenta de la habitación quince
disculpe podría usted indicarme cómo funciona el ventilador
tiene que arreglar el ventilador de la habitación ciento ocho ahora mismo
puedo pagar la cuenta en efectivo
disculpe sería posible pedir una toalla limpia para la habitación doce
mi marido no puede dormir por el ruido haga algo cuanto antes
buenas noches me temo que me han traído una copa de vino por error
por cierto me dices si queda una habitación tranquila para el lunes
perdone señora sería tan amable de revisar la ducha
buenas tardes quisiera reservar una habitación doble con vistas al mar
disculpe tendría la bondad de buscarme un guía para el lunes
hola puedes subir una tortilla a la habitación doce gracias
mira resulta que me han traído un zumo de naranja por error
oye quería tomar una copa de vino en la terraza gracias
hola qué tal puedes servir la comida a las nueve y cuarto
hola resulta que mi factura no incluye las llamadas
buenos días quisiera saber dónde se puede alquilar una bicicleta
por cierto me dices a qué hora se sirve la comida
por cierto me dices cuánto se tarda en llegar a la universidad
disculpe tendría la bondad de revisar el televisor
hola qué tal puedes anular la reserva de la señora vidal gracias
el taxi de las diez no ha llegado haga algo ahora mismo
buenas tardes sería tan amable de subir una ensalada a la habitación doscientos diez
hola quiero visitar el teatro con mi marido
oye quiero conseguir una toalla limpia para mi hija
mira resulta que el guía de marta ríos no ha llegado
por cierto me dices si se puede pagar con tarjeta
tiene que pedirme un taxi para ir al aeropuerto ahora mismo
por cierto me dices cuánto cuesta una ensalada
mira quería pedir otra llave para mi hijo gracias
tengo prisa puede despertarme a las ocho para ir a la playa
quisiera reservar una mesa para el jueves si no es molestia
hola quería reservar una suite para el jueves gracias
buenos días sería tan amable de confirmar mi reserva para mañana
hola quiero quedarme dos semanas más
hola puedes enseñarme un cuarto grande con dos camas gracias
perdone señor me temo que he perdido las entradas para el castillo
perdone señor sería tan amable de mandar a alguien a reparar el ventilador
mira quería pedir un secador para la habitación treinta y dos gracias
mira puedes darme un cuarto grande en la planta baja
tiene que preparar la cuenta de la habitación veinte ahora mismo
oye resulta que he perdido el autobús que va al centro
hola quería revisar la factura de la habitación doscientos diez gracias
me he dejado mi mochila en el taxi y no puedo esperar
perdone señora quisiera visitar el museo con mi amigo
mira puedes enseñarme una habitación individual con vistas al mar
hola quería sacar mi cartera de la caja fuerte gracias
disculpe la molestia pero mi marido necesita una almohada
por cierto la reserva de pablo ferrer está mal
disculpe tendría la bondad de arreglar el aire acondicionado de la habitación quince
perdone señor podría usted reservarme una mesa para las diez
disculpe la molestia pero el guía de la doctora soler no ha llegado
mi hijo no puede dormir por el humo y no puedo esperar
disculpe la molestia pero mi compañera se ha perdido la cena
mira puedes buscarme un guía para el fin de semana gracias
hola puedes reservarme una mesa para las nueve y cuarto
es urgente tiene que mandar a alguien a reparar el televisor
oye quería visitar el teatro con mi mujer gracias
buenas noches quisiera conseguir un secador para mi mujer
hola qué tal puedes subir un bocadillo de queso a la habitación doscientos diez
disculpe la molestia pero no me han dado una habitación doble con balcón
hola qué tal quería conseguir una plancha para mi amigo gracias
es urgente necesito hablar con el director sobre el ventilador
necesito saber enseguida cómo funciona la nevera
mi marido necesita un adaptador
disculpe sería posible quedarme tres noches más
por cierto me dices dónde está el acuario
perdone señora quisiera quedarme tres noches más
tiene que arreglar el ventilador de la habitación quince enseguida
oye puedes preparar un bocadillo de queso para mi amigo
buenas tardes quisiera apuntarme a una excursión para el lunes
hola qué tal quiero visitar el castillo con mi mujer
perdone señor me temo que el acuario no aparece en el plano
mira quiero ver el jardín botánico antes de las dos
mira puedes darme un cuarto grande con vistas al mar
tengo prisa puede darme la llave de la habitación doscientos diez
quisiera hablar con el director sobre la ducha si no es molestia
disculpe sería posible poner una queja por el mal olor
hola qué tal sabes si se puede pagar en dólares
hola qué tal quiero revisar la factura de la habitación quince
por cierto la llave de la habitación ciento ocho no funciona
oye puedes hacer una factura a nombre de pablo ferrer
oye puedes quitar el desayuno de mi cuenta
oye quería llegar al aeropuerto antes de las ocho gracias
hola qué tal quería visitar el museo con mi compañera gracias
disculpe tendría la bondad de servir el desayuno a las nueve y cuarto
es urgente tiene que quitar el aparcamiento de mi cuenta
mira resulta que me han cobrado dos veces las llamadas
mira sabes si se puede pagar en efectivo
quisiera dejar mi equipaje aquí hasta las dos si no es molestia
buenas noches quisiera ver el jardín botánico antes de las ocho
tiene que buscar mi ordenador en la sauna enseguida
disculpe podría usted indicarme cuándo van a arreglar el aire acondicionado
la ducha no funciona haga algo ahora mismo
perdone señor sería tan amable de revisar el aire acondicionado
hola qué tal quería dejar mi equipaje aquí hasta las dos gracias
la llave de la habitación ciento ocho no funciona y no puedo esperar
rápido dígame si mi llave abre el gimnasio
oye puedes cargar el aparcamiento a la habitación treinta y dos gracias
rápido dígame qué autobús va a la universidad
tiene que revisar el televisor cuanto antes
mira sabes qué autobús va al aeropuerto
mira resulta que me he dejado nuestras bolsas en el taxi
mira resulta que he perdido mi cartera en el gimnasio
es urgente necesito dejar nuestras bolsas aquí hasta las seis
necesito saber ahora mismo qué autobús va al centro
tengo prisa puede enseñarme un cuarto grande con balcón
hola qué tal puedes reservarme una mesa para las siete y media gracias
hola resulta que me han cobrado dos veces las llamadas
disculpe tendría la bondad de servir el desayuno a las dos
perdone señora quisiera saber si hay una reserva a nombre de marta ríos
hola puedes confirmar mi reserva para el sábado gracias
buenas tardes podría usted señalar el teatro en el plano
mira sabes si alguien ha encontrado mis gafas
hola quiero ver el museo antes de las dos
he perdido las entradas para el acuario
disculpe tendría la bondad de reservarme una mesa para las ocho
necesito dejar mi cartera en recepción y tengo prisa
hola qué tal puedes buscarme un guía para mañana gracias
buenas tardes quisiera quedarme dos semanas más
buenas tardes quisiera saber a qué hora se sirve la comida
perdone señor podría usted buscarme un guía para el lunes
hola puedes despertarme a las diez para ir al aeropuerto
buenas noches sería tan amable de señalar el acuario en el plano
puedo llegar a la universidad antes de las seis
oye puedes servir la comida a las dos
oye puedes guardar mi ordenador en la caja fuerte gracias
hola puedes darme la llave de la habitación doce gracias
por cierto me dices a qué hora abre el acuario
perdone señora podría usted reservarme una mesa para las nueve y cuarto
necesito saber cuanto antes cuánto debo por el aparcamiento
perdone señora quisiera visitar el castillo con mi mujer
disculpe tendría la bondad de revisar la calefacción
perdone señora me temo que el aire acondicionado de la habitación veinte hace mucho ruido
hola quiero pagar la cuenta en efectivo
perdone señora sería tan amable de reservarme una habitación individual para tres noches
disculpe la molestia pero he perdido las entradas para el jardín botánico
disculpe tendría la bondad de señalar el museo en el plano
perdone señor me temo que el guía de marta ríos no ha llegado
hola qué tal sabes si alguien ha encontrado mi pasaporte
oye sabes dónde está el acuario
el ventilador de la habitación cuarenta y seis hace mucho ruido haga algo cuanto antes
oye quiero poner una queja por la música
mira resulta que la reserva de la señora vidal está mal
oye sabes si la comida incluye un zumo de naranja
hola quería reservar una mesa para mañana gracias
buenos días quisiera saber cuánto cuesta una ensalada
hola quería cambiarme a una habitación tranquila con ducha gracias
mira quiero visitar el teatro con mi hija
mira puedes darle mi llave a mi hija
tiene que cargar el desayuno a la habitación cuarenta y seis cuanto antes
no han cambiado las sábanas haga algo enseguida
es urgente tiene que conseguirme entradas para el acuario
por cierto mi mujer se ha dejado la llave en el garaje
buenas noches podría usted arreglar el aire acondicionado de la habitación cuarenta y seis
buenos días podría usted conseguirme entradas para el museo
hola quiero ver el acuario antes de las ocho
oye resulta que no han cambiado las toallas
he perdido mi ordenador en el garaje y no puedo esperar
buenas noches quisiera visitar el jardín botánico con mi hija
mira quería pagar la lavandería con tarjeta gracias
rápido dígame quién tiene la llave de la habitación doscientos diez
es urgente tiene que darme la llave de la habitación treinta y dos
hay un error en la cuenta de la habitación doce
hola sabes quién tiene la llave de la habitación doscientos diez
tengo prisa puede darme la llave de la habitación cuarenta y seis
puedo pedir una cuna para la habitación doce
buenos días quisiera cambiarme a una habitación doble en la planta baja
buenas tardes me temo que no han cambiado las mantas
mira sabes cuánto se tarda en llegar al puerto
disculpe tendría la bondad de enseñarme una suite con vistas al mar
disculpe sería posible ver el teatro antes de las dos
perdone señora me temo que falta una plancha en la habitación ciento ocho
hola quiero llegar a la playa antes de las nueve y cuarto
perdone señor quisiera saber si hay una cuna en la habitación treinta y dos
necesito sacar mi reloj de la caja fuerte y tengo prisa
hola qué tal quiero revisar la factura de la habitación treinta y dos
necesito saber ahora mismo cómo funciona la nevera
hola puedes pedirme un taxi para ir a la universidad gracias
buenos días sería tan amable de conseguirme entradas para el teatro
mi hijo no puede dormir por el mal olor haga algo enseguida
mira quiero reservar una mesa para mañana
mira puedes darme una suite con ducha gracias
hola qué tal quiero pedir una toalla limpia para la habitación treinta y dos
tiene que hacer una factura a nombre de marta ríos enseguida
buenos días me temo que mi hijo necesita una almohada
buenas noches quisiera saber cuándo van a arreglar la calefacción
buenos días sería tan amable de arreglar la nevera de la habitación ciento ocho
oye puedes anular la reserva de la doctora soler
perdone señora quisiera reservar un cuarto grande con dos camas
buenas tardes me temo que mi mujer necesita un secador
hola resulta que el taxi de las diez no ha llegado
quisiera conseguir una almohada para mi mujer si no es molestia
hola qué tal resulta que mi amigo necesita una plancha
tengo prisa puede buscar mi ordenador en el gimnasio
disculpe tendría la bondad de subir un bocadillo de queso a la habitación ciento ocho
hola qué tal puedes traerme una almohada
mira puedes pedirme un taxi para ir a la estación gracias
hola sabes cuándo cambian las mantas
tengo prisa puede mandar a alguien a reparar el televisor
oye quería revisar la factura de la habitación treinta y dos gracias
buenas noches podría usted revisar la calefacción
disculpe la molestia pero hay un error en la cuenta de la habitación cuarenta y seis
buenas noches quisiera reservar una habitación individual para el lunes
puede decirme quién tiene la llave de la habitación quince
disculpe la molestia pero el ventilador de la habitación cuarenta y seis hace mucho ruido
disculpe tendría la bondad de arreglar la ducha de la habitación treinta y dos
necesito quedarme cinco días más y tengo prisa
mira resulta que el castillo no aparece en el plano
por cierto mi hija se ha dejado la llave en la sala de reuniones
necesito saber enseguida si alguien ha encontrado mi cartera
tengo prisa puede darle mi llave a mi mujer
hola qué tal puedes preparar la cuenta de la habitación veinte gracias
mira puedes traerme una manta gracias
hola qué tal quería quedarme cuatro días más gracias
buenas noches me temo que mi compañera no puede dormir por el mal olor
el grifo no funciona y no puedo esperar
hola quería sacar mi reloj de la caja fuerte gracias
hola qué tal quería dejar mis maletas aquí hasta las ocho gracias
por cierto mi mujer se ha dejado la llave en la sala de reuniones
oye sabes si queda una habitación tranquila para el jueves
por cierto me dices cuánto debo por las bebidas
hola puedes señalar el teatro en el plano gracias
por cierto me dices dónde puedo conseguir un secador
hola qué tal sabes si el museo cierra antes de las dos
oye sabes quién tiene la llave de la habitación quince
mira quiero cambiarme a una habitación individual con ducha
tiene que guardar mi reloj en la caja fuerte enseguida
hola puedes cambiar las toallas de la habitación ciento ocho gracias
por cierto falta una plancha en la habitación treinta y dos
por cierto me dices si queda una suite para hoy
mira resulta que la llave de la habitación doce no funciona
buenas noches sería tan amable de enseñarme una habitación doble con dos camas
necesito hablar con el director sobre el televisor y tengo prisa
mira quiero dejar mi equipaje aquí hasta las seis
necesito dejar nuestras bolsas aquí hasta las seis y tengo prisa
mira puedes despertarme a las ocho para ir a la universidad
rápido dígame si el precio incluye las llamadas
mira quería cambiarme a una habitación individual con vistas al mar gracias
perdone señora podría usted subir una tortilla a la habitación treinta y dos
es urgente necesito dejar mi equipaje aquí hasta las diez
hola qué tal quiero alquilar una bicicleta para el fin de semana
mira resulta que me han traído un té por error
hola qué tal quiero dejar mis gafas en recepción
perdone señora sería tan amable de traerme una toalla limpia
tiene que arreglar la nevera de la habitación ciento ocho cuanto antes
tengo prisa puede despertarme a las diez para ir al centro
hola qué tal puedes conseguirme entradas para el acuario gracias
disculpe podría usted indicarme si queda un cuarto grande para mañana
hola qué tal puedes buscarme un guía para el fin de semana gracias
hola sabes cuánto cuesta una habitación doble con balcón
tiene que despertarme a las dos para ir al centro ahora mismo
disculpe podría usted indicarme a qué hora se sirve la cena
oye resulta que no han cambiado las sábanas
la llave de la habitación treinta y dos no funciona y no puedo esperar
hola resulta que la llave de la habitación doscientos diez no funciona
necesito saber ahora mismo si el precio incluye el desayuno
rápido dígame cuánto debo por las llamadas
puede decirme quién tiene la llave de la habitación doce
necesito apuntarme a una excursión para el sábado y tengo prisa
hola quería visitar el jardín botánico con mi hijo gracias
disculpe sería posible conseguir una cuna para mi compañera
hola resulta que la reserva de la señora vidal está mal
por cierto me he dejado mi equipaje en el taxi
por cierto me dices si hay un adaptador en la habitación cuarenta y seis
es urgente tiene que bajar nuestras bolsas al coche
necesito saber ahora mismo si hay una plancha en la habitación doce
disculpe la molestia pero el guía de marta ríos no ha llegado
oye quería pagar la cuenta en efectivo gracias
hola qué tal quiero dejar mi reloj en recepción
mira sabes si el castillo cierra antes de las ocho
disculpe sería posible reservar una habitación individual para el jueves
por cierto la llave de la habitación quince no funciona
oye sabes qué autobús va a la estación
disculpe tendría la bondad de subir una ensalada a la habitación ciento ocho
quisiera cambiar de habitación por el humo si no es molestia
creo que he perdido las entradas para el castillo
buenas noches me temo que la reserva de la señora vidal está mal
tengo prisa puede preparar la cuenta de la habitación treinta y dos
hola sabes a qué hora se sirve la cena
mira sabes si alguien ha encontrado mi pasaporte
buenas tardes quisiera saber si hay una reserva a nombre de marta ríos
disculpe tendría la bondad de arreglar el ventilador de la habitación doscientos diez
disculpe podría usted indicarme dónde puedo conseguir un secador
la nevera de la habitación veinte hace mucho ruido haga algo ahora mismo
perdone señora quisiera pedir una ensalada y una botella de agua
hola qué tal sabes si hay una reserva a nombre de la doctora soler
oye quiero cambiarme a un cuarto barato en la planta baja
buenas tardes quisiera hablar con el director sobre la calefacción
por cierto falta un adaptador en la habitación doce
buenos días quisiera saber si el desayuno incluye una copa de vino
tengo prisa puede hacer una factura a nombre de pablo ferrer
he perdido mis gafas en el garaje haga algo enseguida
buenas noches sería tan amable de señalar el castillo en el plano
hola sabes si el desayuno incluye una botella de agua
rápido dígame si mi llave abre el garaje
necesito saber cuanto antes si hay una reserva a nombre de pablo ferrer
oye puedes subir una plancha a la habitación doce
necesito conseguir una plancha para mi mujer y tengo prisa
hola quería reservar un cuarto barato con balcón gracias
mira puedes buscarme un guía para hoy
el aire acondicionado de la habitación veinte hace mucho ruido y no puedo esperar
tengo prisa puede arreglar el ventilador de la habitación doce
disculpe tendría la bondad de conseguirme entradas para el teatro
oye puedes confirmar mi reserva para el jueves gracias
perdone señora sería tan amable de traerme un adaptador
disculpe sería posible cambiar de habitación por el mal olor
perdone señor quisiera saber si la comida incluye un zumo de naranja
hola quería pedir un bocadillo de queso y una copa de vino gracias
es urgente tiene que llevar mi equipaje a la estación
hola qué tal sabes si mi llave abre la sala de reuniones
buenas noches quisiera pedir una manta para la habitación doscientos diez
perdone señor me temo que mi marido no puede dormir por el mal olor
perdone señora quisiera saber cuánto cuesta una suite en la planta baja
perdone señor quisiera quedarme tres noches más
disculpe tendría la bondad de mandar a alguien a reparar el grifo
buenas tardes me temo que no me han dado una habitación individual con ducha
buenas tardes quisiera poner una queja por el ruido
necesito saber cuanto antes si mi llave abre la sauna
hola puedes llevar mi equipaje al centro gracias
hola qué tal quería alquilar una furgoneta para el sábado gracias
por cierto la llave de la habitación doscientos diez no funciona
quisiera reservar un cuarto barato para el lunes si no es molestia
hola qué tal resulta que me han cobrado dos veces el desayuno
oye resulta que mi compañera se ha perdido la cena
buenas noches quisiera saber a qué hora se sirve la cena
disculpe podría usted indicarme a qué hora se sirve el desayuno
hola puedes hacer una factura a nombre de la señora vidal gracias
disculpe tendría la bondad de enseñarme una habitación tranquila con vistas al mar
hola puedes traerme una manta gracias
por cierto he perdido las entradas para el jardín botánico
necesito alquilar un coche para el fin de semana y tengo prisa
buenas noches podría usted mandar a alguien a reparar el televisor
buenas tardes quisiera poner una queja por el mal olor
hola qué tal sabes qué autobús va a la estación
hola qué tal puedes buscar mi ordenador en el gimnasio
hola puedes pedirme un taxi para ir al aeropuerto gracias
hola puedes confirmar mi reserva para el lunes gracias
hola puedes cargar el desayuno a la habitación cuarenta y seis
perdone señora me temo que he perdido las entradas para el jardín botánico
oye quiero revisar la factura de la habitación doscientos diez
disculpe sería posible pedir una sopa de pescado y una botella de agua
hola qué tal sabes si el precio incluye el desayuno
perdone señor podría usted conseguirme entradas para el teatro
la ducha de la habitación quince hace mucho ruido haga algo cuanto antes
hola qué tal quería cambiar de habitación por el humo gracias
perdone señor quisiera hablar con el director sobre la nevera
disculpe tendría la bondad de preparar un bocadillo de queso para mi hija
mi compañera no puede dormir por el humo y no puedo esperar
mira puedes cambiar las toallas de la habitación doce gracias
es urgente tiene que mandar a alguien a reparar el ventilador
por cierto me dices si el precio incluye la cena
mira resulta que he perdido las entradas para el teatro
hola qué tal puedes despertarme a las dos para ir al centro
mi marido se ha dejado la llave en el gimnasio haga algo enseguida
mira sabes si hay una reserva a nombre de la señora ortega
oye quería revisar la factura de la habitación doscientos diez gracias
oye quería quedarme cinco días más gracias
mira resulta que hay un error en la cuenta de la habitación treinta y dos
necesito saber cuanto antes qué autobús va a la playa
disculpe tendría la bondad de preparar una ensalada para mi mujer
es urgente tiene que llevar mi equipaje al aeropuerto
por cierto me dices cuánto cuesta una habitación individual con ducha
buenas tardes quisiera llegar a la universidad antes de las siete y media
disculpe la molestia pero el teatro no aparece en el plano
hola qué tal quiero dejar nuestras bolsas aquí hasta las diez
disculpe tendría la bondad de dejar una cuna en mi habitación
oye quería reservar una mesa para el fin de semana gracias
quisiera conseguir una plancha para mi compañera si no es molestia
perdone señor quisiera pedir una cuna para la habitación treinta y dos
he perdido el autobús que va al centro y no puedo esperar
perdone señora me temo que la reserva de la señora ortega está mal
necesito cambiar de habitación por el humo y tengo prisa
necesito saber cuanto antes si se puede pagar con tarjeta
disculpe tendría la bondad de reservarme un cuarto grande para cinco días
buenas tardes sería tan amable de servir la cena a las seis
tiene que darme la llave de la habitación cuarenta y seis ahora mismo
quisiera poner una queja por el mal olor si no es molestia
disculpe podría usted indicarme si el desayuno incluye un café
buenos días sería tan amable de dejar una plancha en mi habitación
disculpe sería posible visitar el museo con mi marido
por cierto la reserva de la doctora soler está mal
quisiera cambiarme a una habitación doble con aire acondicionado si no es molestia
oye resulta que me he dejado nuestras bolsas en el taxi
hola qué tal quiero conseguir un secador para mi amigo
tengo prisa puede darme la llave de la habitación doce
buenas tardes quisiera saber cómo funciona la ducha
quisiera poner una queja por el ruido si no es molestia
buenos días sería tan amable de mandar a alguien a reparar la nevera
tiene que cargar la cena a la habitación doscientos diez ahora mismo
quisiera pedir un helado y una copa de vino si no es molestia
quisiera conseguir un adaptador para mi amigo si no es molestia
perdone señor sería tan amable de mandar a alguien a reparar la nevera
buenas tardes me temo que mi marido no puede dormir por el mal olor
hola qué tal puedes dejar una manta en mi habitación
mira puedes quitar el aparcamiento de mi cuenta gracias
hola qué tal puedes buscar mis gafas en el garaje
oye puedes hacer una factura a nombre de marta ríos gracias
disculpe sería posible quedarme cinco días más
hola puedes dejar un secador en mi habitación gracias
mira quería pagar el aparcamiento con tarjeta gracias
oye resulta que me han traído una copa de vino por error
por cierto el guía de marta ríos no ha llegado
perdone señor quisiera apuntarme a una excursión para el lunes
por cierto me han traído una botella de agua por error
hola qué tal resulta que el jardín botánico no aparece en el plano
mi amigo no puede dormir por la música
por cierto me dices cuánto cuesta una tortilla
es urgente tiene que pedirme un taxi para ir a la playa
mi mujer no puede dormir por el humo y no puedo esperar
mira quería tomar una copa de vino en la terraza gracias
buenas tardes quisiera saber de dónde viene el ruido
mira resulta que he perdido mi cartera en la sala de reuniones
mira quería conseguir un adaptador para mi hijo gracias
oye resulta que el castillo no aparece en el plano
necesito alquilar una bicicleta para mañana y tengo prisa
por cierto el museo no aparece en el plano
hola quiero conseguir un secador para mi amigo
buenas noches quisiera poner una queja por el humo
hola quería pagar el desayuno en efectivo gracias
disculpe la molestia pero la reserva de la señora ortega está mal
perdone señora me temo que el castillo no aparece en el plano
mi factura no incluye las llamadas
hola qué tal puedes despertarme a las diez para ir a la estación
buenos días sería tan amable de arreglar el televisor de la habitación cuarenta y seis
por cierto mi factura no incluye el desayuno
mira puedes darle mi llave a mi compañera
puede cargar el aparcamiento a la habitación quince por favor
el aire acondicionado no funciona haga algo enseguida
oye resulta que mi reserva de cuatro días no aparece
quisiera pedir una plancha para la habitación veinte si no es molestia
mira quería reservar una habitación tranquila en la planta baja gracias
oye resulta que no me han dado una habitación individual en la planta baja
disculpe sería posible hablar con el director sobre la calefacción
oye quiero sacar mi cartera de la caja fuerte
hola sabes cuánto debo por la cena
disculpe la molestia pero falta una manta en la habitación treinta y dos
perdone señor podría usted llevar mi mochila a la playa
el taxi de las ocho no ha llegado y no puedo esperar
disculpe la molestia pero falta un secador en la habitación doscientos diez
disculpe la molestia pero mi compañera se ha perdido la comida
buenas noches me temo que falta una almohada en la habitación cuarenta y seis
hola puedes buscarme un guía para el lunes gracias
me han traído un café por error
buenas noches quisiera saber si hay una reserva a nombre de la doctora soler
hola puedes señalar el teatro en el plano
oye puedes despertarme a las seis para ir al puerto gracias
hola sabes si hay una reserva a nombre de la señora vidal
creo que me han cobrado dos veces la lavandería
es urgente tiene que hacer una factura a nombre de la señora vidal
la calefacción de la habitación cuarenta y seis hace mucho ruido y no puedo esperar
hola qué tal puedes pedirme un taxi para ir a la estación
buenas noches sería tan amable de reservarme una habitación individual para cinco días
disculpe podría usted indicarme si hay una reserva a nombre de pablo ferrer
buenas tardes sería tan amable de dejar un adaptador en mi habitación
oye puedes buscar mi cartera en el gimnasio gracias
mira sabes cuánto cuesta un bocadillo de queso
necesito saber ahora mismo qué autobús va a la estación
mira quería conseguir una almohada para mi hijo gracias
por cierto me dices si queda un cuarto grande para el jueves
disculpe la molestia pero he pedido una tortilla y no ha llegado
oye quería pagar las bebidas por transferencia gracias
disculpe tendría la bondad de cambiar las mantas de la habitación treinta y dos
es urgente tiene que hacer una factura a nombre de la señora ortega
tiene que arreglar el grifo de la habitación cuarenta y seis ahora mismo
hola qué tal puedes bajar nuestras bolsas al coche
hola qué tal puedes conseguirme entradas para el teatro gracias
oye quiero pagar la cuenta con tarjeta
hola qué tal puedes confirmar mi reserva para mañana
oye resulta que no han cambiado las mantas
buenas tardes quisiera saber si hay un secador en la habitación doce
oye quiero reservar una habitación tranquila para el sábado
disculpe la molestia pero mi marido no puede dormir por la música
hola puedes bajar mi equipaje al coche
hola quiero pedir un adaptador para la habitación doscientos diez
buenos días sería tan amable de señalar el castillo en el plano
he pedido una tortilla y no ha llegado y no puedo esperar
creo que la nevera de la habitación veinte hace mucho ruido
me gustaría apuntarme a una excursión para hoy
hola quería tomar un café en la terraza gracias
perdone señora me temo que me han traído un zumo de naranja por error
mira resulta que el guía de la señora vidal no ha llegado
buenas noches me temo que falta un secador en la habitación ciento ocho
hola qué tal sabes si hay una manta en la habitación cuarenta y seis
quisiera reservar una habitación individual para hoy si no es molestia
mi mujer necesita un secador y no puedo esperar
disculpe podría usted indicarme dónde está el castillo
disculpe tendría la bondad de traerme una cuna
mira quiero quedarme dos noches más
disculpe sería posible reservar una suite con aire acondicionado
mira quiero dejar mis maletas aquí hasta las nueve y cuarto
rápido dígame cuánto debo por el desayuno
oye puedes cargar el aparcamiento a la habitación quince
hola qué tal puedes quitar las llamadas de mi cuenta
buenos días me temo que la reserva de la señora vidal está mal
disculpe la molestia pero el televisor de la habitación quince hace mucho ruido
hola qué tal sabes si queda una habitación doble para mañana
puede decirme si el desayuno incluye un té
perdone señor sería tan amable de preparar un helado para mi hija
es urgente tiene que hacer una factura a nombre de pablo ferrer
hola puedes hacer una factura a nombre de la señora ortega
hola puedes cargar el aparcamiento a la habitación treinta y dos gracias
puede decirme cuánto cuesta una habitación tranquila con vistas al mar
necesito pedir otra llave para mi hija y tengo prisa
la nevera no funciona y no puedo esperar
oye resulta que la llave de la habitación veinte no funciona
creo que me han traído una botella de agua por error
tengo prisa puede bajar mis maletas al coche
buenas noches quisiera pedir un secador para la habitación doscientos diez
hola quería conseguir una manta para mi mujer gracias
disculpe la molestia pero he pedido un helado y no ha llegado
hola puedes subir un bocadillo de queso a la habitación doce
mira sabes cuánto se tarda en llegar a la universidad
perdone señor quisiera saber si el acuario cierra antes de las ocho
es urgente necesito dejar mi reloj en recepción
hola puedes bajar mi mochila al coche gracias
por cierto he perdido mi pasaporte en el gimnasio
oye puedes subir una manta a la habitación cuarenta y seis
quisiera pedir un secador para la habitación veinte si no es molestia
hola quería llegar a la playa antes de las siete y media gracias
hola qué tal sabes dónde se puede alquilar una moto
mira resulta que me han traído una botella de agua por error
rápido dígame si el precio incluye el aparcamiento
oye quiero alquilar una furgoneta para el lunes
hola quería pedir una sopa de pescado y un café gracias
hola qué tal puedes cambiar las toallas de la habitación veinte
por cierto me dices si queda una habitación individual para el jueves
disculpe tendría la bondad de reservarme una habitación individual para cuatro días
necesito revisar la factura de la habitación doscientos diez y tengo prisa
disculpe tendría la bondad de dejar un adaptador en mi habitación
disculpe sería posible conseguir un secador para mi amigo
hola resulta que mi marido se ha perdido la cena
hola qué tal quiero llegar a la playa antes de las diez
mi marido no puede dormir por el mal olor haga algo ahora mismo
disculpe sería posible visitar la catedral con mi marido
disculpe podría usted indicarme dónde está la catedral
buenos días me temo que el grifo no funciona
buenas tardes me temo que mi reserva de cuatro días no aparece
puede arreglar la calefacción de la habitación quince por favor
hola qué tal resulta que el taxi de las siete y media no ha llegado
buenas noches me temo que mi amigo necesita una toalla limpia
hola puedes preparar la cuenta de la habitación veinte
buenas tardes me temo que mi hijo no puede dormir por el mal olor
tiene que darle mi llave a mi amigo ahora mismo
hola qué tal puedes señalar el teatro en el plano gracias
hola qué tal puedes conseguirme entradas para el museo
perdone señora sería tan amable de mandar a alguien a reparar el aire acondicionado
hola quería reservar un cuarto grande con vistas al mar gracias
mira quería dejar mi mochila aquí hasta las siete y media gracias
necesito saber enseguida dónde se puede alquilar un coche
disculpe tendría la bondad de señalar el acuario en el plano
disculpe podría usted indicarme cuánto cuesta una ensalada
mira quiero ver el jardín botánico antes de las nueve y cuarto
mira sabes si el precio incluye las bebidas
hola sabes quién tiene la llave de la habitación quince
buenas tardes me temo que la reserva de la señora ortega está mal
por cierto me dices dónde está el museo
es urgente tiene que despertarme a las seis para ir al aeropuerto
tiene que despertarme a las ocho para ir al puerto enseguida
hola qué tal quiero pagar el desayuno en dólares
por cierto me han cobrado dos veces las llamadas
hola qué tal quería dejar mi mochila aquí hasta las diez gracias
oye sabes cuánto cuesta un cuarto grande con aire acondicionado
disculpe tendría la bondad de servir la comida a las nueve y cuarto
necesito saber ahora mismo cuándo van a arreglar el grifo
disculpe sería posible reservar una habitación doble para hoy
oye puedes llevar mi mochila al puerto gracias
es urgente tiene que llevar mi mochila a la playa
oye quería pedir otra llave para mi amigo gracias
buenos días podría usted dejar una toalla limpia en mi habitación
mira quería pedir otra llave para mi mujer gracias
mira quiero pagar la cuenta en dólares
hola qué tal puedes traerme una cuna
rápido dígame qué autobús va a la estación
perdone señor me temo que falta una toalla limpia en la habitación ciento ocho
hola quería ver el acuario antes de las diez gracias
rápido dígame de dónde viene el humo
es urgente necesito pagar la cuenta por transferencia
disculpe sería posible visitar el museo con mi hijo
hola sabes cuánto cuesta un cuarto barato con ducha
oye sabes a qué hora se sirve la cena
perdone señor podría usted arreglar el grifo de la habitación veinte
disculpe la molestia pero falta una almohada en la habitación doce
disculpe tendría la bondad de arreglar el grifo de la habitación veinte
necesito alquilar una bicicleta para el lunes y tengo prisa
disculpe sería posible pedir una plancha para la habitación quince
por cierto me dices si alguien ha encontrado mi ordenador
necesito poner una queja por la música y tengo prisa
disculpe podría usted indicarme si hay una almohada en la habitación cuarenta y seis
buenas tardes podría usted revisar el grifo
hola qué tal puedes llevar mis maletas al centro
perdone señor quisiera saber dónde puedo conseguir una toalla limpia
mira puedes quitar la cena de mi cuenta gracias
perdone señora me temo que falta una manta en la habitación treinta y dos
tiene que despertarme a las diez para ir al puerto ahora mismo
perdone señora quisiera pedir una almohada para la habitación veinte
buenos días me temo que la reserva de marta ríos está mal
hola qué tal resulta que el taxi de las seis no ha llegado
perdone señor quisiera saber dónde está la catedral
mira puedes cargar la lavandería a la habitación quince
hola qué tal puedes anular la reserva de marta ríos gracias
perdone señora podría usted arreglar el aire acondicionado de la habitación veinte
por cierto he perdido mi pasaporte en la sauna
disculpe la molestia pero falta una toalla limpia en la habitación ciento ocho
mira quiero dejar mis gafas en recepción
disculpe la molestia pero no me han dado una habitación individual con dos camas
hola qué tal puedes subir una tortilla a la habitación treinta y dos gracias
por cierto mi factura no incluye la lavandería
buenos días sería tan amable de confirmar mi reserva para hoy
mi hija no puede dormir por la música y no puedo esperar
es urgente tiene que cargar el desayuno a la habitación veinte
disculpe podría usted indicarme si queda una suite para el lunes
hola resulta que la llave de la habitación quince no funciona
hola qué tal puedes darme una habitación tranquila con vistas al mar gracias
quisiera visitar el castillo con mi compañera si no es molestia
oye sabes dónde puedo conseguir una manta
disculpe sería posible reservar un cuarto grande con ducha
mira puedes buscar mi reloj en la sauna
tiene que buscar mi cartera en el gimnasio enseguida
hola puedes preparar la cuenta de la habitación doce
hola sabes si el museo cierra antes de las nueve y cuarto
buenas tardes quisiera conseguir una almohada para mi hija
por cierto mi marido necesita una plancha
mira quiero alquilar una bicicleta para mañana
quisiera visitar el museo con mi hija si no es molestia
es urgente necesito pagar el aparcamiento en dólares
perdone señor quisiera saber cuándo van a arreglar el aire acondicionado
hola qué tal quiero cambiarme a un cuarto grande con balcón
hola quiero conseguir una cuna para mi marido
por cierto me dices cuánto se tarda en llegar al centro
buenas noches podría usted subir un secador a la habitación treinta y dos
oye quiero ver el castillo antes de las diez
tengo prisa puede mandar a alguien a reparar el aire acondicionado
es urgente necesito pagar la lavandería con tarjeta
hay un error en la cuenta de la habitación veinte y no puedo esperar
disculpe sería posible conseguir un adaptador para mi compañera
disculpe tendría la bondad de arreglar el grifo de la habitación treinta y dos
mira quiero ver el museo antes de las ocho
me he dejado mi equipaje en el taxi haga algo enseguida
hola puedes llevar mi equipaje a la playa
por cierto falta una almohada en la habitación doscientos diez
quisiera quedarme cuatro días más si no es molestia
mira puedes dejar una toalla limpia en mi habitación gracias
es urgente tiene que darle mi llave a mi compañera
hola qué tal resulta que el guía de marta ríos no ha llegado
creo que el museo no aparece en el plano
disculpe podría usted indicarme cuándo cambian las mantas
quisiera conseguir una almohada para mi marido si no es molestia
oye puedes reservarme una mesa para las siete y media gracias
mira quiero alquilar una bicicleta para el lunes
necesito hablar con el director sobre la nevera y tengo prisa
me gustaría poner una queja por el humo
buenos días quisiera saber dónde puedo conseguir una almohada
hola qué tal resulta que mi reserva de tres noches no aparece
mi marido se ha dejado la llave en el gimnasio haga algo ahora mismo
necesito pagar la cuenta con tarjeta de crédito y tengo prisa
mira puedes preparar la cuenta de la habitación doce gracias
por cierto no me han dado una habitación tranquila con aire acondicionado
mira quería visitar el castillo con mi amigo gracias
hola resulta que mi reserva de cinco días no aparece
hola quiero revisar la factura de la habitación doscientos diez
hola qué tal puedes buscarme un guía para el jueves
oye puedes señalar el acuario en el plano
buenas tardes quisiera reservar una mesa para el lunes
por cierto mi reserva de dos semanas no aparece
necesito saber ahora mismo cómo funciona el televisor
hola qué tal puedes cambiar las sábanas de la habitación treinta y dos gracias
mi hija no puede dormir por el mal olor haga algo enseguida
disculpe la molestia pero la catedral no aparece en el plano
es urgente tiene que arreglar la nevera de la habitación treinta y dos
buenos días sería tan amable de preparar un bocadillo de queso para mi amigo
hola qué tal sabes cuánto cuesta un cuarto grande con balcón
el taxi de las seis no ha llegado y no puedo esperar
disculpe tendría la bondad de arreglar la nevera de la habitación treinta y dos
hola quiero llegar al centro antes de las nueve y cuarto
hola sabes si hay una reserva a nombre de pablo ferrer
hola qué tal quería pedir una manta para la habitación doscientos diez gracias
hola resulta que he perdido el autobús que va a la universidad
oye resulta que no me han dado un cuarto grande con balcón
tiene que cargar el aparcamiento a la habitación doscientos diez enseguida
oye quería tomar un café en la terraza gracias
disculpe tendría la bondad de darme un cuarto barato con ducha
es urgente tiene que cambiar las mantas de la habitación treinta y dos
disculpe tendría la bondad de subir una plancha a la habitación cuarenta y seis
hola qué tal quiero quedarme dos noches más
hola quiero conseguir una toalla limpia para mi hija
hola resulta que he pedido un bocadillo de queso y no ha llegado
hola sabes si el precio incluye la lavandería
mira quería quedarme cinco días más gracias
mira quería reservar una habitación individual para el jueves gracias
buenas tardes podría usted preparar una ensalada para mi compañera
tiene que preparar la cuenta de la habitación doce cuanto antes
mi mujer se ha dejado la llave en la sauna y no puedo esperar
oye puedes darle mi llave a mi compañera
necesito dejar mis maletas aquí hasta las ocho y tengo prisa
perdone señor me temo que no han cambiado las toallas
perdone señor podría usted subir una manta a la habitación veinte
oye puedes subir un secador a la habitación ciento ocho
mi hijo se ha dejado la llave en el gimnasio haga algo ahora mismo
es urgente tiene que revisar la calefacción
hola qué tal resulta que mi hijo necesita un secador
buenas tardes podría usted conseguirme entradas para el acuario
hola sabes quién tiene la llave de la habitación veinte
oye quería alquilar una moto para hoy gracias
hola puedes enseñarme una suite con ducha gracias
el taxi de las dos no ha llegado haga algo cuanto antes
mira puedes cargar las llamadas a la habitación doscientos diez
es urgente tiene que arreglar la nevera de la habitación doscientos diez
perdone señora sería tan amable de servir el desayuno a las siete y media
hola qué tal quería revisar la factura de la habitación cuarenta y seis gracias
buenas noches podría usted reservarme una mesa para las nueve y cuarto
perdone señora quisiera saber cuánto cuesta un bocadillo de queso
me he dejado mis maletas en el taxi haga algo cuanto antes
perdone señor sería tan amable de enseñarme una habitación doble con balcón
buenas noches sería tan amable de arreglar la ducha de la habitación cuarenta y seis
perdone señor me temo que mi hijo se ha perdido la comida
tiene que hacer una factura a nombre de marta ríos cuanto antes
es urgente necesito llegar a la universidad antes de las diez
por cierto me dices quién tiene la llave de la habitación doscientos diez
perdone señora podría usted reservarme un cuarto grande para cuatro días
es urgente necesito pagar las bebidas por transferencia
por cierto he perdido el autobús que va al puerto
buenas noches me temo que el guía de la señora vidal no ha llegado
he perdido el autobús que va a la universidad y no puedo esperar
perdone señora quisiera reservar un cuarto barato para el fin de semana
quisiera quedarme dos semanas más si no es molestia
perdone señor podría usted subir una toalla limpia a la habitación treinta y dos
puede decirme si queda un cuarto barato para el jueves
he perdido el autobús que va a la playa haga algo enseguida
me gustaría pagar la lavandería en efectivo
hola puedes dejar una plancha en mi habitación
es urgente tiene que arreglar el grifo de la habitación doscientos diez
necesito saber cuanto antes cuándo van a arreglar el televisor
perdone señor me temo que me han traído una botella de agua por error
por cierto no han cambiado las toallas
necesito pedir un bocadillo de queso y una botella de agua y tengo prisa
la nevera de la habitación doce hace mucho ruido haga algo enseguida
perdone señora sería tan amable de enseñarme una habitación individual con ducha
es urgente tiene que arreglar la ducha de la habitación cuarenta y seis
es urgente necesito llegar a la universidad antes de las dos
mira resulta que mi hijo necesita una cuna
por cierto me dices si hay una plancha en la habitación doscientos diez
disculpe sería posible ver el castillo antes de las diez
por cierto me dices cuánto cuesta un helado
buenos días podría usted buscarme un guía para el lunes
necesito saber enseguida cuándo van a arreglar el grifo
creo que el taxi de las nueve y cuarto no ha llegado
rápido dígame qué autobús va al aeropuerto
hola qué tal puedes buscar mi pasaporte en el gimnasio gracias
hola resulta que la catedral no aparece en el plano
quisiera pedir una ensalada y un té si no es molestia
hola qué tal quiero pagar la cuenta con tarjeta
perdone señor quisiera poner una queja por el humo
perdone señora podría usted señalar el jardín botánico en el plano
quisiera ver el acuario antes de las dos si no es molestia
me han cobrado dos veces el desayuno y no puedo esperar
creo que he pedido un bocadillo de queso y no ha llegado
creo que mi factura no incluye la cena
hola qué tal puedes llevar mi equipaje a la estación gracias
oye puedes subir un secador a la habitación veinte gracias
mira quería llegar a la estación antes de las siete y media gracias
hola puedes quitar el desayuno de mi cuenta
quisiera reservar un cuarto barato con dos camas si no es molestia
hola qué tal quería reservar un cuarto barato con balcón gracias
buenos días sería tan amable de mandar a alguien a reparar el grifo
quisiera cambiar de habitación por el mal olor si no es molestia
disculpe podría usted indicarme si hay una reserva a nombre de marta ríos
por cierto me dices si se puede pagar con tarjeta de crédito
hola qué tal resulta que mi hijo se ha dejado la llave en el garaje
es urgente necesito pagar el desayuno en dólares
hola qué tal sabes si la catedral cierra antes de las siete y media
mira resulta que mi marido necesita una cuna
tiene que despertarme a las nueve y cuarto para ir a la playa ahora mismo
disculpe sería posible reservar un cuarto barato con dos camas
es urgente necesito alquilar una furgoneta para mañana
rápido dígame cuánto se tarda en llegar a la universidad
necesito saber ahora mismo cuánto debo por la cena
disculpe tendría la bondad de mandar a alguien a reparar la calefacción
tengo prisa puede darme la llave de la habitación ciento ocho
mira quiero alquilar una furgoneta para el fin de semana
buenos días quisiera visitar la catedral con mi hija
por cierto me dices cómo funciona la ducha
oye sabes quién tiene la llave de la habitación doscientos diez
la llave de la habitación doscientos diez no funciona haga algo enseguida
por cierto me dices cuánto debo por la cena
hola puedes reservarme una mesa para las nueve y cuarto gracias
hola resulta que el taxi de las ocho no ha llegado
disculpe podría usted indicarme si hay un secador en la habitación doce
hola resulta que hay un error en la cuenta de la habitación veinte
es urgente tiene que guardar mis gafas en la caja fuerte
es urgente necesito revisar la factura de la habitación doce
hola qué tal sabes cuánto debo por la lavandería
el grifo de la habitación doscientos diez hace mucho ruido haga algo ahora mismo
disculpe la molestia pero no han cambiado las sábanas
tengo prisa puede darle mi llave a mi hijo
puede decirme quién tiene la llave de la habitación ciento ocho
hola qué tal resulta que mi compañera necesita una almohada
disculpe la molestia pero el aire acondicionado de la habitación doce hace mucho ruido
hola sabes si alguien ha encontrado mis gafas
disculpe sería posible pedir un bocadillo de queso y una copa de vino
buenas noches quisiera saber si el acuario cierra antes de las seis
mira quiero pedir una ensalada y una botella de agua
buenas tardes podría usted subir una toalla limpia a la habitación quince
disculpe tendría la bondad de confirmar mi reserva para el sábado
es urgente necesito sacar mi ordenador de la caja fuerte
por cierto me dices si la catedral cierra antes de las diez
buenas noches me temo que el ventilador de la habitación cuarenta y seis hace mucho ruido
mira puedes anular la reserva de pablo ferrer
me he dejado mi mochila en el taxi haga algo cuanto antes
hola quería ver la catedral antes de las ocho gracias
perdone señor podría usted cambiar las toallas de la habitación ciento ocho
me han cobrado dos veces las bebidas haga algo enseguida
hola qué tal puedes buscarme un guía para el sábado gracias
rápido dígame si el precio incluye la lavandería
buenas noches quisiera saber cuándo van a arreglar el aire acondicionado
rápido dígame cuánto se tarda en llegar a la estación
no me han dado una habitación individual con balcón
quisiera pedir una cuna para la habitación treinta y dos si no es molestia
es urgente tiene que cargar las llamadas a la habitación doce
hola qué tal puedes subir una tortilla a la habitación treinta y dos
me gustaría visitar la catedral con mi hija
buenas tardes quisiera saber si hay una reserva a nombre de pablo ferrer
oye resulta que mi factura no incluye el desayuno
es urgente necesito pedir otra llave para mi mujer
hola quería reservar una habitación doble con balcón gracias
hola qué tal puedes quitar la cena de mi cuenta gracias
mira sabes si el precio incluye el desayuno
hola qué tal puedes reservarme una mesa para las seis
por cierto mi hija necesita una plancha
es urgente tiene que darme la llave de la habitación doce
perdone señor podría usted preparar una ensalada para mi hijo
hola qué tal puedes bajar mi mochila al coche gracias
necesito saber cuanto antes si alguien ha encontrado mis gafas
hola qué tal puedes llevar nuestras bolsas a la playa
perdone señor quisiera tomar una copa de vino en la terraza
mira quería dejar mis maletas aquí hasta las siete y media gracias
buenos días quisiera pedir un secador para la habitación doscientos diez
hola sabes si queda una habitación doble para el lunes
mira puedes reservarme una mesa para las diez gracias
oye resulta que mi factura no incluye el aparcamiento
oye sabes si queda una habitación doble para hoy
oye quiero pedir otra llave para mi marido
es urgente tiene que arreglar la nevera de la habitación veinte
buenas tardes sería tan amable de subir una sopa de pescado a la habitación doce
buenas tardes quisiera tomar una botella de agua en la terraza
oye sabes si el acuario cierra antes de las dos
oye quiero revisar la factura de la habitación veinte
mi mujer no puede dormir por el ruido haga algo enseguida
oye puedes quitar el aparcamiento de mi cuenta
hola qué tal resulta que el teatro no aparece en el plano
mira resulta que he perdido el autobús que va al centro
disculpe la molestia pero la reserva de la señora vidal está mal
mira quiero reservar una habitación doble para el lunes
perdone señor me temo que falta una plancha en la habitación ciento ocho
tengo prisa puede bajar mi mochila al coche
tengo prisa puede llevar nuestras bolsas a la universidad
necesito saber ahora mismo cómo funciona la calefacción
oye quiero llegar al centro antes de las diez
mi hijo no puede dormir por el mal olor y no puedo esperar
por cierto mi reserva de cuatro días no aparece
por cierto falta una plancha en la habitación cuarenta y seis
quisiera tomar un té en la terraza si no es molestia
es urgente necesito sacar mi pasaporte de la caja fuerte
es urgente tiene que preparar la cuenta de la habitación doce
hola quiero quedarme tres noches más
por cierto falta una almohada en la habitación ciento ocho
mira sabes a qué hora se sirve la cena
disculpe la molestia pero el ventilador no funciona
perdone señor quisiera tomar un zumo de naranja en la terraza
buenas noches quisiera llegar al puerto antes de las siete y media
hola qué tal sabes si alguien ha encontrado mi ordenador
es urgente tiene que darle mi llave a mi marido
tiene que cargar el desayuno a la habitación treinta y dos enseguida
hola qué tal puedes reservarme una mesa para las ocho
buenas noches podría usted darme una suite con vistas al mar
mira quería pedir una sopa de pescado y una copa de vino gracias
necesito saber enseguida cuánto debo por el desayuno
hola puedes buscar mi pasaporte en la sala de reuniones gracias
buenos días quisiera saber a qué hora abre la catedral
hola qué tal sabes dónde puedo conseguir un adaptador
tengo prisa puede cargar la cena a la habitación ciento ocho
oye sabes cómo funciona la calefacción
buenos días quisiera pedir una cuna para la habitación doscientos diez
tiene que revisar el aire acondicionado cuanto antes
mira quiero conseguir una almohada para mi hijo
necesito saber cuanto antes si se puede pagar en dólares
hola sabes cuánto se tarda en llegar a la playa
por cierto me he dejado mis maletas en el taxi
hola sabes a qué hora abre el acuario
mira quiero visitar la catedral con mi marido
hola qué tal quería llegar a la playa antes de las dos gracias
buenas noches me temo que he perdido las entradas para el acuario
por cierto me han traído una copa de vino por error
buenos días me temo que el acuario no aparece en el plano
tengo prisa puede darle mi llave a mi compañera
buenas tardes sería tan amable de subir un bocadillo de queso a la habitación cuarenta y seis
oye puedes cargar la cena a la habitación ciento ocho gracias
hola sabes si alguien ha encontrado mi pasaporte
mira puedes enseñarme una suite con aire acondicionado gracias
oye puedes bajar mi equipaje al coche gracias
mira resulta que mi compañera necesita un secador
buenas tardes quisiera conseguir una plancha para mi hija
por cierto me dices dónde está el castillo
por cierto he perdido las entradas para el teatro
mira quería visitar el acuario con mi hijo gracias
buenas tardes quisiera reservar una suite con vistas al mar
mi factura no incluye el aparcamiento haga algo enseguida
es urgente necesito sacar mi reloj de la caja fuerte
hola quería reservar una mesa para el jueves gracias
mira quiero pedir una almohada para la habitación cuarenta y seis
hola qué tal quería conseguir una plancha para mi compañera gracias
perdone señor podría usted revisar el televisor
perdone señora quisiera poner una queja por la música
hola sabes si el precio incluye el desayuno
mi factura no incluye las llamadas y no puedo esperar
por cierto me dices si el precio incluye el aparcamiento
buenas tardes quisiera ver el castillo antes de las dos
oye puedes cargar la cena a la habitación veinte gracias
buenas noches podría usted servir el desayuno a las ocho
hola qué tal sabes dónde se puede alquilar un coche
mira puedes quitar las bebidas de mi cuenta gracias
por cierto no han cambiado las mantas
quisiera apuntarme a una excursión para el fin de semana si no es molestia
quisiera quedarme tres noches más si no es molestia
oye puedes buscar mi reloj en el garaje
puede decirme cuánto se tarda en llegar a la estación
hola resulta que hay un error en la cuenta de la habitación cuarenta y seis
por cierto me dices si el desayuno incluye una botella de agua
buenos días podría usted cambiar las sábanas de la habitación treinta y dos
mira resulta que el taxi de las ocho no ha llegado
buenos días podría usted servir la cena a las seis
necesito saber ahora mismo cuándo cambian las toallas
necesito saber enseguida si se puede pagar con tarjeta
por cierto he pedido una sopa de pescado y no ha llegado
mira quería alquilar una moto para el sábado gracias
mira quería pagar el aparcamiento por transferencia gracias
perdone señora me temo que he perdido las entradas para el museo
disculpe la molestia pero el guía de pablo ferrer no ha llegado
puede decirme a qué hora se sirve el desayuno
perdone señora sería tan amable de enseñarme una suite con vistas al mar
por cierto mi reserva de cinco días no aparece
hola qué tal quiero tomar un té en la terraza
he perdido mis gafas en la sauna y no puedo esperar
la ducha de la habitación ciento ocho hace mucho ruido y no puedo esperar
mira resulta que mi reserva de cuatro días no aparece
es urgente tiene que buscar mis gafas en la sauna
es urgente tiene que cargar las llamadas a la habitación treinta y dos
hola qué tal quiero reservar una mesa para hoy
buenos días quisiera pedir una ensalada y un té
buenas tardes me temo que he pedido una sopa de pescado y no ha llegado
disculpe sería posible apuntarme a una excursión para hoy
mira quería reservar una mesa para hoy gracias
es urgente necesito pagar las llamadas con tarjeta
perdone señor quisiera saber cuánto cuesta una suite con dos camas
disculpe sería posible quedarme cuatro días más
buenos días quisiera reservar una suite para el lunes
por cierto me dices si el teatro cierra antes de las dos
hola resulta que he pedido un helado y no ha llegado
hola quiero pagar la cuenta con tarjeta de crédito
hola qué tal puedes traerme un adaptador
tiene que bajar mi mochila al coche enseguida
por cierto he perdido las entradas para el acuario
por cierto me dices cuándo cambian las mantas
tengo prisa puede darle mi llave a mi hija
oye puedes subir una toalla limpia a la habitación doce
hola puedes reservarme una habitación tranquila para dos noches gracias
tiene que despertarme a las diez para ir a la playa ahora mismo
buenas tardes sería tan amable de mandar a alguien a reparar el televisor
hola qué tal quería pagar la lavandería en efectivo gracias
hola qué tal puedes servir el desayuno a las diez gracias
tiene que guardar mi reloj en la caja fuerte cuanto antes
buenas noches quisiera quedarme cuatro días más
necesito saber ahora mismo quién tiene la llave de la habitación treinta y dos
necesito saber enseguida qué autobús va a la universidad
buenas noches quisiera cambiar de habitación por la música
he perdido mis gafas en el gimnasio y no puedo esperar
buenas noches quisiera saber cuánto cuesta una sopa de pescado
mira puedes confirmar mi reserva para el jueves gracias
oye sabes si la comida incluye un café
no me han dado una habitación individual con ducha haga algo cuanto antes
tiene que revisar el grifo ahora mismo
tiene que cargar la lavandería a la habitación quince ahora mismo
es urgente tiene que llevar mi mochila a la universidad
disculpe sería posible visitar el castillo con mi mujer
perdone señora sería tan amable de pedirme un taxi para ir a la universidad
perdone señora sería tan amable de traerme una almohada
mira quiero visitar la catedral con mi compañera
es urgente necesito poner una queja por el ruido
hola qué tal resulta que no han cambiado las toallas
necesito conseguir una almohada para mi mujer y tengo prisa
oye quiero pagar la cuenta en efectivo
hola qué tal puedes pedirme un taxi para ir al aeropuerto gracias
por cierto he perdido el autobús que va a la estación
hola qué tal puedes conseguirme entradas para el castillo
me han cobrado dos veces el aparcamiento y no puedo esperar
mi hijo se ha dejado la llave en la sauna haga algo enseguida
buenas noches podría usted señalar el museo en el plano
puede preparar una ensalada para mi marido por favor
necesito saber enseguida si el precio incluye las bebidas
buenas noches me temo que no han cambiado las sábanas
disculpe la molestia pero he perdido las entradas para el museo
perdone señor quisiera conseguir una plancha para mi compañera
hola puedes reservarme un cuarto barato para cinco días gracias
hola qué tal quería pedir una plancha para la habitación doscientos diez gracias
perdone señora podría usted señalar el teatro en el plano
creo que me he dejado mi equipaje en el taxi
quisiera conseguir una toalla limpia para mi hijo si no es molestia
necesito reservar una habitación tranquila con ducha y tengo prisa
mira puedes llevar mi mochila al centro
oye puedes preparar una tortilla para mi hija gracias
buenas noches quisiera pedir una manta para la habitación veinte
mira puedes subir una almohada a la habitación treinta y dos
perdone señor podría usted reservarme una mesa para las ocho
perdone señor quisiera saber cuánto cuesta un bocadillo de queso
es urgente necesito dejar mi equipaje aquí hasta las dos
por cierto me dices si hay un adaptador en la habitación doscientos diez
mira quiero revisar la factura de la habitación quince
hola puedes despertarme a las seis para ir al puerto
hola sabes cuánto cuesta una ensalada
mira quiero dejar nuestras bolsas aquí hasta las seis
hola quería conseguir una toalla limpia para mi amigo gracias
hola qué tal puedes dejar una almohada en mi habitación gracias
es urgente necesito dejar mis gafas en recepción
oye puedes buscarme un guía para el sábado
por cierto me dices dónde puedo conseguir un adaptador
por cierto me dices dónde se puede alquilar una furgoneta
por cierto me dices si el desayuno incluye un zumo de naranja
he perdido mi pasaporte en la sala de reuniones y no puedo esperar
hola puedes guardar mi reloj en la caja fuerte gracias
perdone señora quisiera saber si hay una reserva a nombre de la señora vidal
por cierto me dices si la catedral cierra antes de las seis
buenas noches quisiera saber dónde puedo conseguir una plancha
por cierto mi compañera se ha dejado la llave en la sauna
es urgente tiene que pedirme un taxi para ir al centro
hola puedes dejar una manta en mi habitación
hola qué tal sabes cuánto cuesta un cuarto grande con ducha
tiene que guardar mis gafas en la caja fuerte ahora mismo
quisiera hablar con el director sobre la nevera si no es molestia
rápido dígame cuánto cuesta una habitación tranquila con balcón
es urgente tiene que bajar mi equipaje al coche
buenas tardes quisiera saber si la comida incluye un café
disculpe tendría la bondad de cambiar las sábanas de la habitación quince
es urgente necesito cambiar de habitación por el humo
disculpe sería posible pedir un adaptador para la habitación cuarenta y seis
hola qué tal sabes qué autobús va a la universidad
quisiera reservar una habitación doble para hoy si no es molestia
quisiera pedir un secador para la habitación quince si no es molestia
oye puedes despertarme a las siete y media para ir a la universidad
por cierto mi compañera necesita un secador
oye puedes buscar mis gafas en el garaje gracias
perdone señor me temo que he pedido un helado y no ha llegado
necesito saber cuanto antes cuándo van a arreglar la calefacción
por cierto la llave de la habitación veinte no funciona
oye resulta que he perdido las entradas para el jardín botánico
hola qué tal puedes pedirme un taxi para ir al centro
puede decirme si mi llave abre la sala de reuniones
hola resulta que el guía de la señora vidal no ha llegado
mira puedes buscar mi ordenador en la sauna
buenas noches quisiera saber si hay una reserva a nombre de la señora ortega
me han traído una botella de agua por error
por cierto el taxi de las seis no ha llegado
necesito pagar la cena con tarjeta y tengo prisa
hola qué tal quería pedir una plancha para la habitación veinte gracias
es urgente necesito revisar la factura de la habitación quince
oye sabes dónde se puede alquilar una bicicleta
perdone señor podría usted mandar a alguien a reparar la calefacción
hola qué tal resulta que he pedido un helado y no ha llegado
buenos días sería tan amable de conseguirme entradas para el museo
perdone señor podría usted preparar una sopa de pescado para mi marido
buenos días sería tan amable de revisar el grifo
disculpe tendría la bondad de reservarme una habitación individual para dos semanas
perdone señor podría usted darme una habitación doble con balcón
mira quiero ver el museo antes de las seis
es urgente tiene que llevar mi equipaje a la universidad
oye quería dejar mi mochila aquí hasta las diez gracias
buenas tardes sería tan amable de anular la reserva de pablo ferrer
mi factura no incluye las bebidas haga algo ahora mismo
rápido dígame si mi llave abre la sala de reuniones
disculpe podría usted indicarme si el jardín botánico cierra antes de las seis
hola qué tal sabes cuándo cambian las mantas
perdone señora quisiera saber dónde puedo conseguir un secador
perdone señor sería tan amable de servir la comida a las diez
disculpe la molestia pero mi mujer no puede dormir por el humo
necesito saber cuanto antes cuánto debo por las llamadas
es urgente tiene que mandar a alguien a reparar el grifo
perdone señora quisiera saber si hay una almohada en la habitación doscientos diez
hola quería llegar al puerto antes de las seis gracias
oye puedes quitar las bebidas de mi cuenta gracias
oye quiero visitar el jardín botánico con mi amigo
oye quiero tomar un zumo de naranja en la terraza
disculpe sería posible hablar con el director sobre la ducha
disculpe sería posible visitar la catedral con mi amigo
disculpe la molestia pero el castillo no aparece en el plano
mira resulta que el guía de la doctora soler no ha llegado
es urgente tiene que preparar la cuenta de la habitación doscientos diez
hola quería apuntarme a una excursión para hoy gracias
oye resulta que no me han dado una habitación tranquila en la planta baja
el taxi de las diez no ha llegado y no puedo esperar
es urgente tiene que señalar la catedral en el plano
por cierto no me han dado una habitación doble en la planta baja
disculpe sería posible reservar una habitación individual con ducha
oye quería dejar mi pasaporte en recepción gracias
disculpe tendría la bondad de traerme una almohada
mira puedes enseñarme un cuarto grande con dos camas
hola qué tal quería reservar una suite con aire acondicionado gracias
hola resulta que me han cobrado dos veces la cena
disculpe la molestia pero falta una almohada en la habitación doscientos diez
hola qué tal puedes pedirme un taxi para ir al aeropuerto
hola qué tal quiero dejar mis maletas aquí hasta las dos
buenos días sería tan amable de enseñarme una suite con balcón
buenos días me temo que mi reserva de dos semanas no aparece
quisiera reservar una mesa para mañana si no es molestia
quisiera reservar una habitación tranquila para el jueves si no es molestia
oye sabes si el precio incluye la lavandería
disculpe sería posible pedir una manta para la habitación treinta y dos
disculpe sería posible tomar un té en la terraza
buenas noches quisiera saber si hay un secador en la habitación veinte
oye puedes subir un secador a la habitación doscientos diez gracias
disculpe sería posible hablar con el director sobre el ventilador
por cierto me dices cuánto debo por el aparcamiento
hola puedes pedirme un taxi para ir al centro
tengo prisa puede arreglar la ducha de la habitación doscientos diez
buenos días podría usted arreglar la nevera de la habitación quince
es urgente tiene que pedirme un taxi para ir a la estación
mira puedes dejar un adaptador en mi habitación
oye quiero sacar mi reloj de la caja fuerte
mira sabes a qué hora se sirve el desayuno
rápido dígame si alguien ha encontrado mis gafas
oye puedes llevar mi equipaje al aeropuerto
disculpe podría usted indicarme de dónde viene el ruido
buenas noches podría usted quitar las llamadas de mi cuenta
mi factura no incluye las bebidas y no puedo esperar
por cierto me dices dónde puedo conseguir una manta
tengo prisa puede cargar la cena a la habitación doce
mira quería reservar un cuarto barato para el lunes gracias
es urgente tiene que enseñarme una habitación individual con vistas al mar
hola qué tal puedes darme la llave de la habitación quince
es urgente tiene que arreglar el televisor de la habitación ciento ocho
tiene que darme la llave de la habitación ciento ocho cuanto antes
disculpe sería posible dejar mis maletas aquí hasta las seis
perdone señora sería tan amable de preparar una ensalada para mi compañera
buenas noches podría usted subir una tortilla a la habitación quince
mira resulta que falta un adaptador en la habitación doce
mira sabes si hay una manta en la habitación cuarenta y seis
oye sabes qué autobús va a la universidad
hola qué tal quiero visitar la catedral con mi marido
por cierto me dices si el desayuno incluye un té
hola resulta que mi mujer se ha dejado la llave en la sala de reuniones
buenos días podría usted confirmar mi reserva para el jueves
hola qué tal quería pagar la cuenta en dólares gracias
tengo prisa puede hacer una factura a nombre de la señora vidal
es urgente necesito poner una queja por el humo
perdone señora quisiera saber de dónde viene el mal olor
mi hija se ha dejado la llave en el gimnasio y no puedo esperar
disculpe sería posible poner una queja por el ruido
por cierto me dices si la comida incluye una botella de agua
mira quería dejar mi cartera en recepción gracias
hola qué tal puedes dejar una almohada en mi habitación
hola sabes cuánto cuesta una suite con aire acondicionado
por cierto mi compañera se ha dejado la llave en el garaje
hola resulta que hay un error en la cuenta de la habitación ciento ocho
creo que mi reserva de cinco días no aparece
buenas noches me temo que he perdido las entradas para el teatro
me he dejado mi mochila en el taxi haga algo ahora mismo
por cierto me dices cuánto se tarda en llegar al aeropuerto
mira resulta que mi factura no incluye el aparcamiento
hola qué tal sabes dónde se puede alquilar una furgoneta
quisiera conseguir una toalla limpia para mi compañera si no es molestia
me gustaría reservar una mesa para hoy
disculpe tendría la bondad de preparar una sopa de pescado para mi compañera
hola puedes subir un bocadillo de queso a la habitación doscientos diez
hola qué tal resulta que falta una almohada en la habitación treinta y dos
oye resulta que mi reserva de tres noches no aparece
buenas tardes quisiera saber si el desayuno incluye un zumo de naranja
oye puedes buscar mi cartera en el garaje
disculpe sería posible apuntarme a una excursión para mañana
me gustaría pagar la cuenta en dólares
es urgente necesito poner una queja por la música
mira quería pedir una toalla limpia para la habitación ciento ocho gracias
buenas noches sería tan amable de revisar la calefacción
oye sabes qué autobús va al puerto
hola qué tal quería reservar una mesa para el lunes gracias
perdone señora sería tan amable de subir una plancha a la habitación quince
hola resulta que el guía de la señora ortega no ha llegado
por cierto me dices qué autobús va al puerto
es urgente necesito dejar nuestras bolsas aquí hasta las siete y media
hola resulta que no me han dado una suite en la planta baja
buenas noches quisiera saber cómo funciona la ducha
buenas noches quisiera tomar una copa de vino en la terraza
hola quería quedarme tres noches más gracias
es urgente necesito pagar las bebidas con tarjeta
disculpe la molestia pero mi hijo no puede dormir por el ruido
necesito dejar mi mochila aquí hasta las dos y tengo prisa
disculpe sería posible hablar con el director sobre la nevera
perdone señor me temo que el grifo de la habitación quince hace mucho ruido
rápido dígame cómo funciona el televisor
oye sabes cuánto cuesta un cuarto barato con ducha
el televisor no funciona y no puedo esperar
tiene que bajar nuestras bolsas al coche cuanto antes
mira quiero tomar un té en la terraza
disculpe tendría la bondad de subir una manta a la habitación treinta y dos
hola qué tal resulta que he perdido el autobús que va a la playa
necesito saber cuanto antes cuándo van a arreglar el ventilador
tengo prisa puede arreglar la ducha de la habitación doce
oye puedes dejar un adaptador en mi habitación
me gustaría pedir una toalla limpia para la habitación doce
me he dejado mi mochila en el taxi haga algo enseguida
mira puedes guardar mis gafas en la caja fuerte gracias
buenas noches me temo que mi hijo se ha perdido la comida
oye resulta que la llave de la habitación cuarenta y seis no funciona
hola quería cambiarme a una habitación tranquila con aire acondicionado gracias
hola qué tal puedes traerme un adaptador gracias
mira sabes cuánto debo por la cena
es urgente necesito hablar con el director sobre el grifo
hola quiero dejar nuestras bolsas aquí hasta las diez
necesito dejar mi pasaporte en recepción y tengo prisa
puedo visitar la catedral con mi hija
quisiera pedir una manta para la habitación cuarenta y seis si no es molestia
tiene que guardar mi pasaporte en la caja fuerte cuanto antes
disculpe podría usted indicarme a qué hora abre el teatro
por cierto mi reserva de dos noches no aparece
oye quiero quedarme cuatro días más
hola puedes confirmar mi reserva para el jueves
hola sabes si alguien ha encontrado mi cartera
tengo prisa puede arreglar el grifo de la habitación doce
hola sabes si hay una manta en la habitación veinte
me han cobrado dos veces la cena haga algo ahora mismo
el aire acondicionado de la habitación treinta y dos hace mucho ruido haga algo cuanto antes
necesito saber cuanto antes dónde se puede alquilar una bicicleta
por cierto el acuario no aparece en el plano
hola qué tal puedes pedirme un taxi para ir al puerto
disculpe tendría la bondad de arreglar la ducha de la habitación cuarenta y seis
mira sabes a qué hora abre el jardín botánico
por cierto me dices si el jardín botánico cierra antes de las nueve y cuarto
por cierto mi mujer necesita una plancha
buenas tardes quisiera reservar una habitación doble para el fin de semana
oye quiero reservar una suite con vistas al mar
buenas noches sería tan amable de subir una toalla limpia a la habitación veinte
hola sabes si se puede pagar en efectivo
perdone señora podría usted enseñarme una habitación tranquila en la planta baja
buenos días podría usted servir el desayuno a las dos
hola qué tal quiero llegar a la estación antes de las seis
por cierto me dices si el precio incluye las llamadas
puedo visitar la catedral con mi compañera
disculpe sería posible pedir una sopa de pescado y un té
hola quería ver el castillo antes de las nueve y cuarto gracias
hola qué tal quería reservar una habitación tranquila para el lunes gracias
disculpe tendría la bondad de dejar una manta en mi habitación
me he dejado nuestras bolsas en el taxi haga algo cuanto antes
tiene que revisar la calefacción cuanto antes
tiene que quitar el aparcamiento de mi cuenta ahora mismo
mi hija no puede dormir por el humo y no puedo esperar
hola qué tal resulta que me han traído una botella de agua por error
necesito revisar la factura de la habitación ciento ocho y tengo prisa
tengo prisa puede mandar a alguien a reparar el grifo
oye puedes servir la cena a las diez
es urgente tiene que pedirme un taxi para ir a la universidad
es urgente tiene que cargar las bebidas a la habitación ciento ocho
tengo prisa puede guardar mi ordenador en la caja fuerte
tiene que arreglar la ducha de la habitación cuarenta y seis ahora mismo
necesito visitar el museo con mi amigo y tengo prisa
por cierto me dices si queda un cuarto grande para el fin de semana
oye puedes servir el desayuno a las dos
necesito dejar mis gafas en recepción y tengo prisa
creo que me han cobrado dos veces la cena
buenas noches quisiera reservar una habitación individual para el sábado
hola sabes si se puede pagar con tarjeta
hola qué tal puedes darle mi llave a mi mujer
disculpe tendría la bondad de enseñarme un cuarto barato con ducha
hola qué tal puedes darme la llave de la habitación veinte
perdone señora podría usted mandar a alguien a reparar la nevera
buenas noches podría usted conseguirme entradas para el teatro
mira puedes buscarme un guía para el sábado
tengo prisa puede arreglar el aire acondicionado de la habitación ciento ocho
hola qué tal puedes conseguirme entradas para el jardín botánico gracias
oye resulta que falta una plancha en la habitación doscientos diez
mira quería alquilar una bicicleta para el lunes gracias
hola quería dejar mi ordenador en recepción gracias
hola quería ver la catedral antes de las dos gracias
perdone señora quisiera saber si hay una reserva a nombre de la doctora soler
hola qué tal sabes si el precio incluye la lavandería
hola resulta que el taxi de las siete y media no ha llegado
tengo prisa puede confirmar mi reserva para el fin de semana
oye resulta que mi compañera se ha perdido la comida
tiene que cargar el aparcamiento a la habitación doce enseguida
quisiera reservar una habitación tranquila con aire acondicionado si no es molestia
la calefacción de la habitación treinta y dos hace mucho ruido haga algo cuanto antes
quisiera conseguir una manta para mi mujer si no es molestia
disculpe podría usted indicarme dónde puedo conseguir una manta
buenas tardes quisiera saber cuánto cuesta un helado
oye quería pedir una almohada para la habitación doce gracias
perdone señora quisiera tomar un café en la terraza
buenas tardes sería tan amable de pedirme un taxi para ir a la estación
el taxi de las seis no ha llegado haga algo ahora mismo
perdone señor quisiera pedir una plancha para la habitación veinte
buenas noches podría usted arreglar la nevera de la habitación ciento ocho
quisiera conseguir una toalla limpia para mi marido si no es molestia
oye puedes subir una manta a la habitación ciento ocho
hola puedes enseñarme una habitación individual con ducha gracias
mira sabes cuánto cuesta una suite en la planta baja
es urgente necesito dejar mi ordenador en recepción
disculpe podría usted indicarme si el jardín botánico cierra antes de las nueve y cuarto
por cierto me dices cuánto se tarda en llegar a la playa
por cierto he pedido un bocadillo de queso y no ha llegado
perdone señora me temo que falta un adaptador en la habitación cuarenta y seis
tiene que quitar la lavandería de mi cuenta enseguida
por cierto me dices a qué hora abre el castillo
tiene que revisar el ventilador ahora mismo
hola qué tal puedes subir una ensalada a la habitación veinte gracias
por cierto el guía de la señora vidal no ha llegado
disculpe sería posible pedir una toalla limpia para la habitación quince
disculpe sería posible visitar el acuario con mi hija
hola quiero pedir una ensalada y una copa de vino
perdone señora quisiera alquilar una moto para el lunes
mira puedes reservarme una habitación individual para dos semanas
mira quería visitar la catedral con mi mujer gracias
por cierto no me han dado una habitación tranquila en la planta baja
disculpe podría usted indicarme si queda una habitación individual para el sábado
buenos días quisiera saber dónde puedo conseguir una toalla limpia
oye quiero visitar el museo con mi marido
perdone señor me temo que mi reserva de cinco días no aparece
perdone señor quisiera saber si el teatro cierra antes de las seis
perdone señor quisiera reservar una mesa para el fin de semana
es urgente necesito pagar las bebidas en efectivo
hola resulta que no me han dado una suite con balcón
perdone señor quisiera poner una queja por el mal olor
necesito saber cuanto antes qué autobús va al aeropuerto
necesito saber ahora mismo cuánto se tarda en llegar a la estación
por cierto la reserva de la señora ortega está mal
tengo prisa puede mandar a alguien a reparar la nevera
hola puedes llevar mi equipaje a la estación gracias
es urgente necesito revisar la factura de la habitación cuarenta y seis
mira resulta que el acuario no aparece en el plano
hola quiero reservar una habitación individual con ducha
es urgente tiene que subir un bocadillo de queso a la habitación veinte
oye quería dejar mi ordenador en recepción gracias
hola quiero conseguir una manta para mi marido
tengo prisa puede preparar la cuenta de la habitación cuarenta y seis
tiene que cargar el aparcamiento a la habitación ciento ocho ahora mismo
hola qué tal sabes si hay una reserva a nombre de la señora vidal
es urgente tiene que preparar la cuenta de la habitación ciento ocho
es urgente tiene que arreglar el aire acondicionado de la habitación cuarenta y seis
buenas noches podría usted conseguirme entradas para el museo
mi amigo se ha dejado la llave en el garaje y no puedo esperar
oye quería quedarme tres noches más gracias
buenas tardes quisiera saber cómo funciona el aire acondicionado
hola quiero conseguir una almohada para mi hijo
por cierto me dices quién tiene la llave de la habitación treinta y dos
disculpe la molestia pero no me han dado una habitación individual en la planta baja
la llave de la habitación veinte no funciona haga algo cuanto antes
disculpe la molestia pero he pedido una ensalada y no ha llegado
hola qué tal quiero pedir una sopa de pescado y un café
buenas noches quisiera saber si el museo cierra antes de las seis
hola resulta que falta una toalla limpia en la habitación veinte
mira resulta que me he dejado mis maletas en el taxi
hola quería dejar mi pasaporte en recepción gracias
disculpe sería posible cambiar de habitación por el humo
disculpe tendría la bondad de enseñarme una habitación individual con dos camas
buenas tardes quisiera saber si el acuario cierra antes de las diez
quisiera conseguir una cuna para mi compañera si no es molestia
buenas noches quisiera cambiar de habitación por el mal olor
buenas noches quisiera saber cómo funciona el aire acondicionado
disculpe tendría la bondad de servir la comida a las ocho
perdone señora me temo que he pedido una ensalada y no ha llegado
mira quiero pedir otra llave para mi amigo
oye sabes si alguien ha encontrado mi ordenador
tiene que revisar la calefacción ahora mismo
tiene que cargar el aparcamiento a la habitación treinta y dos ahora mismo
mi reserva de cinco días no aparece haga algo ahora mismo
necesito pedir otra llave para mi marido y tengo prisa
disculpe sería posible cambiar de habitación por el ruido
mira puedes pedirme un taxi para ir al aeropuerto
buenas noches quisiera hablar con el director sobre el aire acondicionado
hola quería dejar mi cartera en recepción gracias
buenas tardes podría usted conseguirme entradas para el jardín botánico
mi hija se ha dejado la llave en el garaje y no puedo esperar
disculpe la molestia pero he pedido una sopa de pescado y no ha llegado
disculpe la molestia pero mi amigo se ha perdido el desayuno
tiene que buscar mi reloj en el gimnasio enseguida
es urgente tiene que quitar la cena de mi cuenta
hola qué tal puedes buscar mi reloj en la sauna gracias
oye sabes a qué hora abre la catedral
perdone señora me temo que mi reserva de tres noches no aparece
buenos días podría usted revisar el televisor
hola qué tal puedes enseñarme una habitación tranquila con vistas al mar
mira puedes subir un helado a la habitación veinte
buenas noches me temo que no me han dado una suite con vistas al mar
oye puedes darle mi llave a mi hija
buenos días sería tan amable de traerme una manta
hola sabes dónde está el castillo
el taxi de las dos no ha llegado haga algo ahora mismo
hola quería pedir una sopa de pescado y una botella de agua gracias
oye sabes cuánto debo por las llamadas
oye puedes pedirme un taxi para ir al aeropuerto
mira quiero pedir un adaptador para la habitación cuarenta y seis
buenas noches quisiera pedir un adaptador para la habitación quince
por cierto me han cobrado dos veces las bebidas
mira quiero dejar mis maletas aquí hasta las siete y media
hay un error en la cuenta de la habitación doce haga algo cuanto antes
mira sabes cuánto cuesta una suite con aire acondicionado
es urgente tiene que quitar las llamadas de mi cuenta
mira sabes si queda un cuarto grande para hoy
quisiera conseguir una plancha para mi hija si no es molestia
buenos días sería tan amable de anular la reserva de pablo ferrer
mira resulta que no me han dado un cuarto barato con balcón
disculpe tendría la bondad de buscarme un guía para el fin de semana
he perdido mi reloj en la sala de reuniones haga algo cuanto antes
necesito sacar mis gafas de la caja fuerte y tengo prisa
es urgente tiene que buscar mi pasaporte en la sala de reuniones
buenas noches quisiera visitar la catedral con mi amigo
hola qué tal puedes señalar la catedral en el plano
tengo prisa puede pedirme un taxi para ir al puerto
mira puedes cambiar las mantas de la habitación quince
disculpe sería posible visitar el museo con mi amigo
es urgente necesito cambiar de habitación por el mal olor
buenas noches quisiera poner una queja por el ruido
oye puedes cargar el desayuno a la habitación doce
disculpe sería posible conseguir un adaptador para mi marido
quisiera poner una queja por la música si no es molestia
mira resulta que mi compañera se ha perdido el desayuno
hola qué tal sabes a qué hora se sirve el desayuno
por cierto no me han dado una habitación individual con aire acondicionado
necesito pagar la lavandería en dólares y tengo prisa
por cierto mi hijo se ha dejado la llave en el garaje
hola sabes dónde puedo conseguir una plancha
quisiera apuntarme a una excursión para el jueves si no es molestia
por cierto el taxi de las ocho no ha llegado
tiene que arreglar el televisor de la habitación doce cuanto antes
disculpe podría usted indicarme a qué hora se sirve la comida
oye quería dejar mi cartera en recepción gracias
mi hija se ha dejado la llave en la sauna
necesito saber cuanto antes si se puede pagar con tarjeta de crédito
mira sabes si hay una toalla limpia en la habitación cuarenta y seis
oye quiero apuntarme a una excursión para hoy
hola quería dejar mi reloj en recepción gracias
buenas noches quisiera pedir una toalla limpia para la habitación quince
es urgente tiene que darme un cuarto barato con aire acondicionado
hola qué tal puedes darme la llave de la habitación doscientos diez
rápido dígame si alguien ha encontrado mi cartera
he perdido las entradas para el castillo haga algo cuanto antes
hola qué tal quiero tomar un zumo de naranja en la terraza
buenos días me temo que el ventilador no funciona
tiene que arreglar el grifo de la habitación treinta y dos cuanto antes
oye puedes buscarme un guía para hoy gracias
disculpe tendría la bondad de subir un adaptador a la habitación treinta y dos
oye sabes si se puede pagar por transferencia
disculpe sería posible conseguir una manta para mi amigo
perdone señor sería tan amable de traerme un secador
hola puedes cargar el desayuno a la habitación cuarenta y seis gracias
hola qué tal puedes darme la llave de la habitación ciento ocho gracias
disculpe tendría la bondad de buscar mi cartera en el garaje
rápido dígame de dónde viene el ruido
disculpe la molestia pero mi compañera no puede dormir por el humo
buenos días sería tan amable de subir un adaptador a la habitación veinte
hola puedes darle mi llave a mi hijo
por cierto me dices si se puede pagar en dólares
mira sabes dónde se puede alquilar una furgoneta
mira puedes anular la reserva de la doctora soler
hola puedes confirmar mi reserva para mañana gracias
hola qué tal quiero pedir un helado y un zumo de naranja
buenas noches podría usted servir el desayuno a las nueve y cuarto
disculpe tendría la bondad de servir la cena a las ocho
mi hija se ha dejado la llave en el garaje haga algo ahora mismo
disculpe la molestia pero la reserva de la doctora soler está mal
por cierto me dices cuándo cambian las sábanas
hola qué tal puedes buscarme un guía para mañana
necesito saber cuanto antes si alguien ha encontrado mi ordenador
oye resulta que la llave de la habitación treinta y dos no funciona
hay un error en la cuenta de la habitación ciento ocho haga algo ahora mismo
disculpe podría usted indicarme cuánto cuesta un bocadillo de queso
es urgente tiene que darme la llave de la habitación quince
es urgente necesito alquilar una moto para el fin de semana
disculpe la molestia pero el grifo de la habitación veinte hace mucho ruido
puede decirme cuánto debo por las llamadas
necesito saber enseguida si el precio incluye el desayuno
quisiera reservar una mesa para hoy si no es molestia
perdone señor me temo que mi reserva de dos semanas no aparece
buenos días quisiera tomar un café en la terraza
buenas noches podría usted preparar una sopa de pescado para mi hijo
buenos días me temo que falta una almohada en la habitación ciento ocho
oye puedes reservarme una habitación doble para cinco días gracias
hola qué tal quiero revisar la factura de la habitación veinte
me han cobrado dos veces las llamadas haga algo cuanto antes
mira puedes llevar mi mochila a la estación
perdone señor podría usted mandar a alguien a reparar el ventilador
mira sabes dónde está el castillo
hola qué tal puedes darme una suite con balcón gracias
oye puedes conseguirme entradas para el jardín botánico
oye resulta que hay un error en la cuenta de la habitación quince
tiene que servir la cena a las dos ahora mismo
hola qué tal quería pedir otra llave para mi mujer gracias
oye sabes si mi llave abre el gimnasio
me gustaría cambiar de habitación por el ruido
oye puedes conseguirme entradas para el museo gracias
mi mujer se ha perdido la comida
disculpe tendría la bondad de revisar el ventilador
oye quiero pedir otra llave para mi hijo
puedo reservar una mesa para el sábado
por cierto me dices si hay una reserva a nombre de la señora vidal
tiene que darme la llave de la habitación quince cuanto antes
disculpe tendría la bondad de servir la cena a las siete y media
hola quería tomar una copa de vino en la terraza gracias
por cierto me dices si la comida incluye un café
hola puedes despertarme a las seis para ir a la estación
perdone señor quisiera visitar el museo con mi marido
hola puedes llevar nuestras bolsas al aeropuerto gracias
oye quería apuntarme a una excursión para el jueves gracias
tengo prisa puede buscar mi cartera en el garaje
tengo prisa puede mandar a alguien a reparar el ventilador
por cierto mi marido se ha perdido la cena
rápido dígame si el precio incluye la cena
tiene que mandar a alguien a reparar el ventilador ahora mismo
tengo prisa puede hacer una factura a nombre de la doctora soler
hola qué tal resulta que el museo no aparece en el plano
rápido dígame qué autobús va al puerto
hola qué tal sabes a qué hora abre el teatro
hola qué tal sabes si alguien ha encontrado mis gafas
disculpe tendría la bondad de traerme una plancha
mira puedes dejar una almohada en mi habitación
oye sabes a qué hora se sirve la comida
es urgente tiene que arreglar el ventilador de la habitación treinta y dos
perdone señor me temo que he perdido las entradas para el teatro
hola quería revisar la factura de la habitación treinta y dos gracias
oye puedes reservarme una mesa para las diez gracias
hola sabes cuánto cuesta un helado
es urgente tiene que guardar mi reloj en la caja fuerte
disculpe la molestia pero mi compañera se ha perdido el desayuno
perdone señora quisiera saber si hay un adaptador en la habitación quince
buenos días quisiera saber a qué hora se sirve la comida
puede conseguirme entradas para el jardín botánico por favor
hola qué tal sabes si se puede pagar con tarjeta
tiene que arreglar el grifo de la habitación treinta y dos enseguida
disculpe sería posible reservar una habitación individual con vistas al mar
buenas tardes sería tan amable de señalar el museo en el plano
buenos días quisiera saber cuándo cambian las mantas
perdone señor me temo que la ducha de la habitación cuarenta y seis hace mucho ruido
puede decirme si el desayuno incluye un zumo de naranja
mira puedes subir una plancha a la habitación veinte
mira resulta que mi amigo se ha dejado la llave en la sala de reuniones
la ducha de la habitación quince hace mucho ruido y no puedo esperar
oye quiero tomar un café en la terraza
necesito llegar al centro antes de las seis y tengo prisa
perdone señora me temo que he perdido las entradas para la catedral
es urgente necesito pedir otra llave para mi marido
oye puedes conseguirme entradas para el teatro
mira resulta que mi factura no incluye las bebidas
mira resulta que he perdido las entradas para la catedral
buenas noches me temo que la calefacción de la habitación doce hace mucho ruido
oye puedes quitar el aparcamiento de mi cuenta gracias
por cierto no me han dado una suite con vistas al mar
es urgente tiene que hacer una factura a nombre de la doctora soler
rápido dígame dónde se puede alquilar un coche
rápido dígame cuándo van a arreglar el aire acondicionado
tengo prisa puede buscarme un guía para el sábado
oye sabes dónde está el castillo
hola quería conseguir una plancha para mi mujer gracias
necesito saber cuanto antes si alguien ha encontrado mi pasaporte
es urgente tiene que bajar mi mochila al coche
disculpe podría usted indicarme cuándo cambian las sábanas
buenos días sería tan amable de conseguirme entradas para la catedral
buenos días quisiera hablar con el director sobre el aire acondicionado
disculpe tendría la bondad de servir la cena a las nueve y cuarto
mira puedes servir la comida a las seis
necesito dejar nuestras bolsas aquí hasta las diez y tengo prisa
hola qué tal puedes subir un secador a la habitación doce
mi hija se ha dejado la llave en la sala de reuniones haga algo enseguida
buenas tardes quisiera saber de dónde viene el mal olor
necesito reservar un cuarto barato para mañana y tengo prisa
disculpe podría usted indicarme cuánto cuesta una habitación doble con balcón
por cierto me dices cuánto se tarda en llegar al puerto
hola quería pedir una toalla limpia para la habitación doce gracias
hola qué tal quería revisar la factura de la habitación doce gracias
perdone señor quisiera apuntarme a una excursión para el fin de semana
buenas noches quisiera ver la catedral antes de las siete y media
disculpe la molestia pero mi reserva de dos noches no aparece
buenas noches me temo que la reserva de marta ríos está mal
tiene que guardar mi cartera en la caja fuerte enseguida
por cierto la reserva de la señora vidal está mal
por cierto me dices si alguien ha encontrado mi reloj
oye puedes guardar mi pasaporte en la caja fuerte
por cierto me dices si el castillo cierra antes de las dos
disculpe sería posible poner una queja por el humo
disculpe sería posible cambiarme a un cuarto barato con balcón
hola sabes si el acuario cierra antes de las dos
quisiera cambiar de habitación por la música si no es molestia
disculpe la molestia pero mi hija se ha perdido el desayuno
necesito llegar a la universidad antes de las ocho y tengo prisa
disculpe podría usted indicarme si la cena incluye un zumo de naranja
por cierto me dices quién tiene la llave de la habitación quince
rápido dígame cuándo cambian las toallas
mira puedes guardar mi pasaporte en la caja fuerte gracias
oye resulta que mi hija necesita una cuna
disculpe la molestia pero mi amigo se ha perdido la comida
mi marido se ha dejado la llave en el gimnasio y no puedo esperar
hola qué tal resulta que hay un error en la cuenta de la habitación veinte
he perdido el autobús que va al aeropuerto y no puedo esperar
hola sabes a qué hora se sirve el desayuno
mi compañera no puede dormir por el humo
disculpe podría usted indicarme si alguien ha encontrado mi pasaporte
rápido dígame si alguien ha encontrado mi pasaporte
perdone señora me temo que mi reserva de dos noches no aparece
el ventilador de la habitación ciento ocho hace mucho ruido haga algo cuanto antes
necesito saber ahora mismo si el precio incluye la cena
quisiera conseguir una almohada para mi hijo si no es molestia
necesito saber enseguida si la cena incluye una copa de vino
hola qué tal puedes conseguirme entradas para el teatro
buenos días quisiera reservar una mesa para el lunes
oye puedes bajar mi mochila al coche
disculpe la molestia pero me han traído una copa de vino por error
perdone señora quisiera pedir un bocadillo de queso y un té
hola puedes despertarme a las siete y media para ir al centro gracias
es urgente necesito dejar nuestras bolsas aquí hasta las ocho
he perdido el autobús que va a la estación haga algo enseguida
hola qué tal puedes buscar mi reloj en el gimnasio gracias
hola quiero conseguir un secador para mi hija
buenas tardes quisiera saber cómo funciona el ventilador
por cierto he perdido mi cartera en el gimnasio
oye resulta que la catedral no aparece en el plano
por cierto me dices cuánto debo por la lavandería
disculpe la molestia pero mi hija no puede dormir por la música
hay un error en la cuenta de la habitación doce haga algo ahora mismo
tengo prisa puede despertarme a las dos para ir a la playa
oye puedes señalar la catedral en el plano
oye sabes si se puede pagar con tarjeta
oye puedes cambiar las mantas de la habitación doce
quisiera reservar una habitación tranquila con dos camas si no es molestia
buenas noches quisiera reservar un cuarto barato para el lunes
hola quería revisar la factura de la habitación veinte gracias
buenas tardes sería tan amable de conseguirme entradas para la catedral
hola resulta que hay un error en la cuenta de la habitación treinta y dos
es urgente necesito dejar mi pasaporte en recepción
necesito saber enseguida quién tiene la llave de la habitación doce
oye puedes reservarme un cuarto grande para cinco días gracias
perdone señora podría usted arreglar el televisor de la habitación quince
disculpe tendría la bondad de anular la reserva de marta ríos
por cierto me dices dónde se puede alquilar una bicicleta
mira quiero reservar una mesa para el lunes
disculpe tendría la bondad de señalar el jardín botánico en el plano
buenas noches me temo que el grifo de la habitación doce hace mucho ruido
buenas noches me temo que mi factura no incluye la lavandería
por cierto mi mujer se ha perdido el desayuno
hola qué tal quiero conseguir una manta para mi mujer
buenas tardes podría usted subir una sopa de pescado a la habitación cuarenta y seis
es urgente tiene que mandar a alguien a reparar el aire acondicionado
oye puedes confirmar mi reserva para mañana
es urgente tiene que quitar las bebidas de mi cuenta
mira resulta que mi mujer se ha perdido la cena
por cierto me dices si el jardín botánico cierra antes de las siete y media
hola quiero revisar la factura de la habitación doce
hola qué tal resulta que mi reserva de dos noches no aparece
oye quería ver el teatro antes de las ocho gracias
hola quiero reservar una habitación tranquila en la planta baja
disculpe sería posible conseguir una cuna para mi amigo
hola qué tal quiero visitar el museo con mi compañera
hola qué tal sabes cuánto cuesta una tortilla
hola qué tal quiero llegar al puerto antes de las ocho
buenas tardes quisiera pedir una toalla limpia para la habitación cuarenta y seis
tiene que pedirme un taxi para ir al centro enseguida
me han cobrado dos veces las bebidas y no puedo esperar
buenas noches sería tan amable de darme una suite con balcón
el taxi de las nueve y cuarto no ha llegado y no puedo esperar
hola sabes si la catedral cierra antes de las dos
oye puedes servir la cena a las nueve y cuarto
perdone señora quisiera saber a qué hora se sirve la cena
oye resulta que he perdido las entradas para el museo
buenas tardes sería tan amable de arreglar la ducha de la habitación doce
tiene que mandar a alguien a reparar el grifo ahora mismo
tiene que bajar mis maletas al coche ahora mismo
disculpe la molestia pero falta una manta en la habitación doscientos diez
buenos días podría usted conseguirme entradas para el castillo
hola qué tal sabes quién tiene la llave de la habitación cuarenta y seis
oye puedes servir el desayuno a las diez
perdone señor podría usted preparar una sopa de pescado para mi amigo
perdone señora quisiera saber cómo funciona la calefacción
disculpe podría usted indicarme dónde está el museo
mira resulta que no han cambiado las mantas
creo que la llave de la habitación quince no funciona
por cierto el taxi de las nueve y cuarto no ha llegado
el taxi de las siete y media no ha llegado haga algo ahora mismo
oye sabes dónde está la catedral
buenas tardes me temo que mi hijo necesita una plancha
he perdido mi reloj en el gimnasio y no puedo esperar
es urgente tiene que darle mi llave a mi hijo
oye quiero pedir un secador para la habitación ciento ocho
por cierto me dices si el desayuno incluye un café
tengo prisa puede quitar el aparcamiento de mi cuenta
por cierto la reserva de marta ríos está mal
por cierto no me han dado una suite con dos camas
hola qué tal puedes guardar mis gafas en la caja fuerte gracias
disculpe sería posible pedir un adaptador para la habitación quince
buenos días sería tan amable de servir la comida a las siete y media
el televisor no funciona haga algo enseguida
necesito saber enseguida cómo funciona el ventilador
disculpe podría usted indicarme cuánto cuesta una suite en la planta baja
mira sabes si la cena incluye un té
mira puedes enseñarme una habitación tranquila con aire acondicionado gracias
mira quería visitar el teatro con mi amigo gracias
necesito llegar a la estación antes de las ocho y tengo prisa
por cierto me dices dónde se puede alquilar una moto
oye quiero ver el castillo antes de las nueve y cuarto
por cierto falta un secador en la habitación ciento ocho
hola quiero reservar una habitación doble para el sábado
tiene que cargar las llamadas a la habitación treinta y dos cuanto antes
mira resulta que mi hijo necesita una toalla limpia
disculpe podría usted indicarme cuánto cuesta una suite con ducha
disculpe la molestia pero no han cambiado las toallas
necesito pagar la cena en efectivo y tengo prisa
hola qué tal puedes señalar el acuario en el plano gracias
buenas noches quisiera conseguir una toalla limpia para mi marido
es urgente necesito revisar la factura de la habitación veinte
disculpe la molestia pero no me han dado una suite con dos camas
hola puedes conseguirme entradas para la catedral gracias
necesito hablar con el director sobre el grifo y tengo prisa
por cierto me dices si mi llave abre el garaje
perdone señor sería tan amable de subir una almohada a la habitación ciento ocho
mira puedes subir una ensalada a la habitación treinta y dos
quisiera hablar con el director sobre el televisor si no es molestia
perdone señor podría usted reservarme una mesa para las nueve y cuarto
disculpe tendría la bondad de servir el desayuno a las ocho
hola qué tal puedes llevar mis maletas a la estación gracias
oye quería dejar nuestras bolsas aquí hasta las diez gracias
es urgente necesito llegar al centro antes de las nueve y cuarto
hay un error en la cuenta de la habitación doscientos diez y no puedo esperar
tiene que buscar mi ordenador en la sauna ahora mismo
disculpe sería posible reservar un cuarto grande para hoy
buenas tardes sería tan amable de señalar la catedral en el plano
oye quería reservar una mesa para el lunes gracias
mira puedes cargar el desayuno a la habitación quince
quisiera alquilar una furgoneta para mañana si no es molestia
mira sabes si el precio incluye el aparcamiento
hola qué tal puedes buscar mis gafas en el garaje gracias
buenos días me temo que falta una cuna en la habitación quince
mira sabes a qué hora abre la catedral
disculpe sería posible apuntarme a una excursión para el lunes
buenos días quisiera reservar una mesa para el sábado
mira puedes llevar nuestras bolsas al puerto gracias
oye sabes dónde se puede alquilar un coche
buenos días sería tan amable de arreglar el ventilador de la habitación ciento ocho
es urgente necesito llegar al aeropuerto antes de las siete y media
tiene que guardar mi cartera en la caja fuerte cuanto antes
hola qué tal sabes cuánto cuesta un cuarto barato con dos camas
quisiera pedir una manta para la habitación treinta y dos si no es molestia
disculpe sería posible visitar el jardín botánico con mi compañera
oye quería pagar el aparcamiento por transferencia gracias
perdone señora me temo que mi reserva de cuatro días no aparece
hola qué tal quiero dejar mi ordenador en recepción
disculpe la molestia pero falta una manta en la habitación veinte
hola qué tal quiero dejar mi cartera en recepción
hola sabes dónde puedo conseguir un adaptador
necesito revisar la factura de la habitación doce y tengo prisa
oye puedes pedirme un taxi para ir al puerto
necesito saber ahora mismo cuánto cuesta una habitación doble en la planta baja
necesito revisar la factura de la habitación veinte y tengo prisa
buenas noches quisiera saber cuánto cuesta una suite con dos camas
tiene que darme la llave de la habitación doscientos diez ahora mismo
buenos días quisiera poner una queja por el humo
rápido dígame a qué hora se sirve la comida
mi mujer no puede dormir por la música haga algo ahora mismo
necesito pedir otra llave para mi amigo y tengo prisa
necesito hablar con el director sobre el aire acondicionado y tengo prisa
me he dejado mi equipaje en el taxi haga algo cuanto antes
mi mujer se ha dejado la llave en la sauna haga algo cuanto antes
disculpe la molestia pero la reserva de pablo ferrer está mal
buenas tardes quisiera saber a qué hora abre el castillo
oye puedes enseñarme una habitación tranquila con aire acondicionado gracias
mi compañera no puede dormir por el ruido y no puedo esperar
buenas tardes quisiera saber a qué hora abre el teatro
hola puedes reservarme una suite para tres noches
hola puedes servir el desayuno a las siete y media gracias
es urgente tiene que darme la llave de la habitación veinte
buenas noches podría usted traerme una plancha
mira quería visitar el jardín botánico con mi compañera gracias
buenas noches sería tan amable de darme una habitación individual con aire acondicionado
puede subir una almohada a la habitación ciento ocho por favor
por cierto me dices qué autobús va a la universidad
necesito saber cuanto antes cuándo van a arreglar el grifo
buenas noches me temo que el guía de la doctora soler no ha llegado
me gustaría reservar una mesa para el jueves
disculpe sería posible apuntarme a una excursión para el jueves
mira puedes servir el desayuno a las dos
por cierto no me han dado un cuarto barato con vistas al mar
mira quiero tomar una copa de vino en la terraza
tengo prisa puede quitar el desayuno de mi cuenta
perdone señor quisiera saber dónde está el teatro
buenas noches sería tan amable de conseguirme entradas para el museo
necesito sacar mi cartera de la caja fuerte y tengo prisa
hola quiero reservar un cuarto grande con aire acondicionado
es urgente necesito cambiar de habitación por la música
mira puedes quitar el desayuno de mi cuenta
oye puedes preparar una ensalada para mi mujer gracias
mira sabes dónde puedo conseguir una toalla limpia
buenas tardes me temo que me han traído una botella de agua por error
rápido dígame cómo funciona el ventilador
he perdido mis gafas en la sala de reuniones haga algo ahora mismo
hola qué tal resulta que he perdido las entradas para el castillo
disculpe tendría la bondad de revisar la nevera
disculpe sería posible pedir una ensalada y un café
oye puedes traerme una cuna
hola quiero conseguir una plancha para mi compañera
buenas noches quisiera saber a qué hora abre el castillo
creo que la nevera no funciona
buenas tardes podría usted traerme una plancha
necesito saber ahora mismo quién tiene la llave de la habitación doce
por cierto me dices si el acuario cierra antes de las siete y media
mira quería reservar un cuarto barato para el fin de semana gracias
buenas tardes podría usted preparar un bocadillo de queso para mi amigo
la llave de la habitación treinta y dos no funciona
perdone señora me temo que me han traído un té por error
buenos días podría usted traerme un adaptador
mira resulta que mi mujer se ha perdido la comida
buenas noches podría usted preparar un bocadillo de queso para mi hijo
tengo prisa puede quitar las bebidas de mi cuenta
buenas tardes quisiera llegar a la estación antes de las ocho
mira quiero tomar un café en la terraza
mira puedes traerme una cuna gracias
por cierto el guía de la señora ortega no ha llegado
quisiera apuntarme a una excursión para el lunes si no es molestia
buenas tardes sería tan amable de buscarme un guía para el jueves
oye resulta que mi amigo se ha dejado la llave en la sauna
hola qué tal quería apuntarme a una excursión para el fin de semana gracias
buenos días quisiera conseguir una almohada para mi mujer
disculpe la molestia pero el grifo no funciona
rápido dígame dónde se puede alquilar una furgoneta
buenas tardes me temo que el teatro no aparece en el plano
hola qué tal quiero revisar la factura de la habitación doscientos diez
tiene que quitar el desayuno de mi cuenta ahora mismo
buenas tardes podría usted cambiar las sábanas de la habitación cuarenta y seis
oye puedes darme la llave de la habitación doscientos diez gracias
hola qué tal quería pedir una cuna para la habitación quince gracias
disculpe tendría la bondad de anular la reserva de la doctora soler
por cierto mi hija se ha perdido el desayuno
mira sabes si la comida incluye una botella de agua
disculpe tendría la bondad de mandar a alguien a reparar la nevera
hola resulta que me he dejado mis maletas en el taxi
la nevera de la habitación cuarenta y seis hace mucho ruido haga algo ahora mismo
buenas noches sería tan amable de cambiar las mantas de la habitación ciento ocho
el televisor no funciona haga algo cuanto antes
tiene que mandar a alguien a reparar la calefacción cuanto antes
quisiera ver la catedral antes de las ocho si no es molestia
disculpe la molestia pero no me han dado una habitación doble con vistas al mar
es urgente tiene que reservarme una mesa para las dos
buenas noches me temo que he pedido una tortilla y no ha llegado
perdone señora me temo que he pedido una sopa de pescado y no ha llegado
oye sabes si alguien ha encontrado mi reloj
disculpe sería posible revisar la factura de la habitación ciento ocho
disculpe la molestia pero mi hijo se ha perdido el desayuno
me han cobrado dos veces las llamadas y no puedo esperar
oye puedes conseguirme entradas para el acuario gracias
mira quiero ver el teatro antes de las ocho
necesito llegar a la universidad antes de las diez y tengo prisa
buenas tardes sería tan amable de mandar a alguien a reparar el aire acondicionado
oye puedes subir una toalla limpia a la habitación veinte
tiene que quitar el aparcamiento de mi cuenta cuanto antes
es urgente necesito reservar un cuarto grande para el lunes
perdone señor quisiera saber si el desayuno incluye una botella de agua
necesito saber cuanto antes si el precio incluye el aparcamiento
mira sabes cuánto debo por el aparcamiento
perdone señora me temo que la nevera no funciona
hola qué tal quiero alquilar una furgoneta para el fin de semana
tiene que arreglar el televisor de la habitación treinta y dos enseguida
es urgente tiene que arreglar el grifo de la habitación doce
he perdido el autobús que va a la playa y no puedo esperar
tiene que darle mi llave a mi marido cuanto antes
por cierto me dices dónde está el teatro
hola puedes preparar un bocadillo de queso para mi hijo gracias
buenos días sería tan amable de dejar un secador en mi habitación
tiene que arreglar el grifo de la habitación doce cuanto antes
por cierto me dices si se puede pagar por transferencia
necesito saber ahora mismo cuándo van a arreglar el televisor
es urgente necesito pagar el desayuno con tarjeta de crédito
oye resulta que me he dejado mi equipaje en el taxi
mira quiero ver el acuario antes de las diez
perdone señor me temo que mi compañera se ha perdido el desayuno
rápido dígame cuándo van a arreglar el televisor
necesito saber ahora mismo si se puede pagar en dólares
oye puedes conseguirme entradas para el jardín botánico gracias
por cierto me dices si hay una almohada en la habitación quince
hola puedes servir la cena a las ocho gracias
tiene que preparar la cuenta de la habitación ciento ocho ahora mismo
disculpe podría usted indicarme de dónde viene el mal olor
buenas noches quisiera saber dónde puedo conseguir una toalla limpia
oye puedes traerme una manta
mira sabes cuánto cuesta un helado
tiene que llevar mi mochila al centro ahora mismo
por cierto hay un error en la cuenta de la habitación veinte
tengo prisa puede arreglar el televisor de la habitación veinte
disculpe podría usted indicarme si hay un secador en la habitación quince
necesito pagar las llamadas con tarjeta y tengo prisa
oye resulta que el guía de la señora vidal no ha llegado
quisiera pedir una ensalada y un zumo de naranja si no es molestia
hola quiero apuntarme a una excursión para el fin de semana
creo que mi factura no incluye el aparcamiento
oye sabes dónde puedo conseguir una almohada
disculpe la molestia pero mi reserva de cuatro días no aparece
disculpe la molestia pero me han traído un café por error
necesito pedir una toalla limpia para la habitación quince y tengo prisa
oye quería ver el museo antes de las seis gracias
es urgente necesito dejar mi mochila aquí hasta las seis
hola puedes hacer una factura a nombre de pablo ferrer
hola qué tal resulta que mi marido se ha perdido el desayuno
mira puedes subir una ensalada a la habitación doce gracias
es urgente tiene que guardar mi pasaporte en la caja fuerte
perdone señor sería tan amable de cambiar las mantas de la habitación ciento ocho
tengo prisa puede subir una almohada a la habitación treinta y dos
hola puedes llevar mis maletas al puerto gracias
buenos días sería tan amable de arreglar el aire acondicionado de la habitación doce
tiene que quitar las bebidas de mi cuenta enseguida
necesito hablar con el director sobre el ventilador y tengo prisa
mi amigo se ha dejado la llave en la sala de reuniones y no puedo esperar
buenos días sería tan amable de subir un helado a la habitación cuarenta y seis
tengo prisa puede cargar las llamadas a la habitación doscientos diez
hola puedes traerme un secador gracias
hola qué tal quería visitar la catedral con mi amigo gracias
quisiera reservar una habitación doble para el sábado si no es molestia
tiene que despertarme a las siete y media para ir a la universidad ahora mismo
mira sabes si hay una reserva a nombre de la doctora soler
perdone señora quisiera saber dónde puedo conseguir una almohada
buenas noches sería tan amable de revisar el grifo
mira puedes pedirme un taxi para ir al centro
oye resulta que me he dejado mis maletas en el taxi
hola quiero tomar un café en la terraza
buenas noches podría usted reservarme un cuarto grande para dos noches
mira puedes hacer una factura a nombre de marta ríos gracias
mira sabes qué autobús va al puerto
hola qué tal sabes dónde puedo conseguir una almohada
disculpe sería posible visitar la catedral con mi compañera
disculpe podría usted indicarme cuánto cuesta un cuarto grande con aire acondicionado
disculpe podría usted indicarme dónde está el jardín botánico
por cierto la llave de la habitación doce no funciona
perdone señor podría usted reservarme una mesa para las seis
disculpe tendría la bondad de dejar una toalla limpia en mi habitación
quisiera reservar una habitación doble con balcón si no es molestia
tiene que mandar a alguien a reparar el televisor ahora mismo
perdone señor quisiera hablar con el director sobre la calefacción
buenas noches quisiera pedir un adaptador para la habitación ciento ocho
mira resulta que la llave de la habitación cuarenta y seis no funciona
hola quería pagar la cuenta con tarjeta gracias
tengo prisa puede arreglar el grifo de la habitación treinta y dos
mi hija no puede dormir por el ruido y no puedo esperar
perdone señora sería tan amable de cambiar las mantas de la habitación veinte
disculpe la molestia pero falta un adaptador en la habitación doce
mira puedes buscar mi reloj en la sala de reuniones gracias
hola qué tal resulta que he perdido las entradas para el museo
he perdido mi ordenador en el gimnasio y no puedo esperar
rápido dígame si alguien ha encontrado mi ordenador
necesito poner una queja por el ruido y tengo prisa
disculpe tendría la bondad de hacer una factura a nombre de marta ríos
oye puedes reservarme una mesa para las seis
me he dejado mis maletas en el taxi y no puedo esperar
oye puedes reservarme una suite para cuatro días
perdone señora me temo que la ducha de la habitación doscientos diez hace mucho ruido
necesito saber cuanto antes cuánto se tarda en llegar al aeropuerto
mira puedes cargar el desayuno a la habitación doscientos diez
creo que el guía de marta ríos no ha llegado
por cierto hay un error en la cuenta de la habitación doscientos diez
mi mujer se ha dejado la llave en el gimnasio haga algo cuanto antes
me he dejado nuestras bolsas en el taxi y no puedo esperar
es urgente tiene que preparar la cuenta de la habitación quince
necesito saber enseguida de dónde viene el humo
por cierto me dices dónde se puede alquilar un coche
necesito saber ahora mismo si hay una reserva a nombre de la doctora soler
oye sabes cuánto cuesta una ensalada
hola puedes preparar un bocadillo de queso para mi hija gracias
buenos días me temo que falta un adaptador en la habitación ciento ocho
perdone señora podría usted preparar una tortilla para mi marido
disculpe la molestia pero el aire acondicionado no funciona
disculpe tendría la bondad de subir un secador a la habitación doscientos diez
perdone señor sería tan amable de confirmar mi reserva para hoy
es urgente necesito dejar mis maletas aquí hasta las nueve y cuarto
es urgente necesito pagar la lavandería por transferencia
por cierto me he dejado nuestras bolsas en el taxi
tiene que revisar la ducha cuanto antes
disculpe podría usted indicarme si la comida incluye un café
necesito saber enseguida cuánto se tarda en llegar al centro
mi hijo no puede dormir por el humo haga algo ahora mismo
tiene que guardar mi pasaporte en la caja fuerte ahora mismo
tiene que darle mi llave a mi marido enseguida
oye puedes conseguirme entradas para el castillo
perdone señor me temo que mi hija necesita una manta
buenas tardes quisiera pedir una tortilla y una botella de agua
mira puedes llevar mis maletas a la universidad
buenas noches sería tan amable de darme una habitación tranquila con ducha
mira quería llegar al puerto antes de las ocho gracias
buenas tardes quisiera reservar una mesa para mañana
por cierto me dices a qué hora abre el museo
necesito hablar con el director sobre la ducha y tengo prisa
mira sabes qué autobús va a la estación
disculpe sería posible tomar una botella de agua en la terraza
disculpe la molestia pero falta una almohada en la habitación quince
buenos días sería tan amable de preparar una tortilla para mi amigo
necesito llegar a la playa antes de las siete y media y tengo prisa
disculpe tendría la bondad de subir una cuna a la habitación cuarenta y seis
he perdido mis gafas en el gimnasio haga algo enseguida
hola resulta que no han cambiado las sábanas
hola puedes buscarme un guía para el lunes
buenas tardes quisiera saber cuándo van a arreglar la nevera
perdone señor me temo que la calefacción de la habitación treinta y dos hace mucho ruido
oye resulta que he perdido las entradas para el teatro
disculpe podría usted indicarme cuánto cuesta una tortilla
quisiera pedir una plancha para la habitación treinta y dos si no es molestia
tengo prisa puede preparar la cuenta de la habitación ciento ocho
me gustaría tomar un café en la terraza
buenas noches sería tan amable de buscarme un guía para hoy
rápido dígame dónde se puede alquilar una moto
puedo pedir una cuna para la habitación quince
hola quiero reservar un cuarto barato con ducha
tiene que arreglar el ventilador de la habitación veinte enseguida
mira quiero revisar la factura de la habitación veinte
hay un error en la cuenta de la habitación veinte haga algo ahora mismo
perdone señora me temo que he pedido un helado y no ha llegado
tengo prisa puede guardar mi reloj en la caja fuerte
quisiera pedir una cuna para la habitación doce si no es molestia
hola qué tal puedes señalar el museo en el plano
buenas tardes podría usted darme la llave de la habitación ciento ocho
hola qué tal quiero pedir otra llave para mi marido
es urgente tiene que señalar el castillo en el plano
quisiera pedir una toalla limpia para la habitación treinta y dos si no es molestia
mira quería llegar al centro antes de las nueve y cuarto gracias
hola sabes si hay una reserva a nombre de la doctora soler
hola quería reservar una habitación doble con dos camas gracias
perdone señor sería tan amable de reservarme una habitación tranquila para dos noches
perdone señora podría usted conseguirme entradas para el castillo
hola puedes quitar la lavandería de mi cuenta gracias
el televisor de la habitación quince hace mucho ruido y no puedo esperar
buenas tardes sería tan amable de anular la reserva de la doctora soler
perdone señor sería tan amable de dejar una manta en mi habitación
quisiera reservar una mesa para el fin de semana si no es molestia
mira quería ver la catedral antes de las seis gracias
oye puedes darme la llave de la habitación veinte
tiene que despertarme a las ocho para ir a la playa cuanto antes
tiene que guardar mi ordenador en la caja fuerte enseguida
buenas tardes sería tan amable de confirmar mi reserva para el jueves
oye puedes buscarme un guía para el fin de semana gracias
oye sabes si el precio incluye las llamadas
perdone señora me temo que la calefacción no funciona
creo que he perdido el autobús que va al aeropuerto
oye quiero pedir una toalla limpia para la habitación quince
buenas tardes quisiera saber cuánto cuesta una suite con aire acondicionado
quisiera ver la catedral antes de las dos si no es molestia
me he dejado nuestras bolsas en el taxi haga algo ahora mismo
necesito saber enseguida quién tiene la llave de la habitación ciento ocho
rápido dígame cómo funciona el aire acondicionado
hola puedes reservarme una habitación individual para dos noches gracias
hola puedes preparar un bocadillo de queso para mi amigo
oye quiero cambiarme a una habitación individual con vistas al mar
mira puedes reservarme una habitación tranquila para tres noches gracias
mira quería apuntarme a una excursión para mañana gracias
hola qué tal quería apuntarme a una excursión para mañana gracias
oye puedes bajar mis maletas al coche
perdone señor sería tan amable de buscarme un guía para el lunes
buenas noches quisiera saber si queda una suite para el lunes
buenas tardes quisiera saber cuándo van a arreglar el aire acondicionado
buenas tardes quisiera pedir una ensalada y un zumo de naranja
es urgente necesito pagar el desayuno por transferencia
oye resulta que he pedido una ensalada y no ha llegado
hola qué tal sabes si hay un secador en la habitación cuarenta y seis
buenas tardes podría usted reservarme una mesa para las ocho
necesito saber ahora mismo qué autobús va a la playa
perdone señora podría usted conseguirme entradas para el teatro
hola sabes cómo funciona el televisor
hola resulta que he perdido las entradas para la catedral
disculpe podría usted indicarme cuándo cambian las toallas
perdone señora podría usted darme una habitación doble con balcón
hola sabes qué autobús va al aeropuerto
rápido dígame cuánto debo por el aparcamiento
disculpe tendría la bondad de subir una almohada a la habitación treinta y dos
oye resulta que el jardín botánico no aparece en el plano
perdone señor quisiera saber si hay una reserva a nombre de marta ríos
por cierto me dices qué autobús va a la estación
rápido dígame cómo funciona la ducha
perdone señor quisiera saber cuándo van a arreglar el grifo
hola quería visitar el castillo con mi marido gracias
necesito saber enseguida si se puede pagar por transferencia
hola qué tal puedes buscar mi pasaporte en la sauna
hola resulta que mi amigo se ha perdido la cena
creo que mi hija se ha dejado la llave en la sala de reuniones
es urgente necesito pedir otra llave para mi compañera
perdone señor sería tan amable de darme una habitación doble con dos camas
buenas noches podría usted reservarme una mesa para las siete y media
por cierto me dices quién tiene la llave de la habitación veinte
la llave de la habitación cuarenta y seis no funciona haga algo enseguida
hola qué tal sabes cuánto debo por el desayuno
por cierto he perdido las entradas para el museo
tiene que revisar el ventilador cuanto antes
necesito saber cuanto antes qué autobús va al centro
oye quiero apuntarme a una excursión para el lunes
mira resulta que mi hija se ha dejado la llave en el garaje
rápido dígame cómo funciona la calefacción
hola qué tal resulta que mi factura no incluye las llamadas
es urgente necesito cambiar de habitación por el ruido
quisiera reservar una habitación tranquila para el lunes si no es molestia
hola qué tal puedes guardar mi pasaporte en la caja fuerte gracias
hola qué tal puedes llevar mi mochila al centro gracias
quisiera hablar con el director sobre el grifo si no es molestia
hola qué tal sabes cuánto cuesta un helado
necesito saber enseguida cómo funciona el aire acondicionado
tengo prisa puede buscar mis gafas en el garaje
hay un error en la cuenta de la habitación treinta y dos y no puedo esperar
disculpe podría usted indicarme cómo funciona el aire acondicionado
por cierto me dices si el precio incluye las bebidas
perdone señora quisiera conseguir una toalla limpia para mi hijo
hola quería visitar el acuario con mi mujer gracias
mira puedes buscarme un guía para el jueves
por cierto me dices si la comida incluye un té
hola qué tal resulta que no han cambiado las sábanas
necesito saber cuanto antes cómo funciona la nevera
disculpe la molestia pero la nevera no funciona
rápido dígame quién tiene la llave de la habitación quince
rápido dígame qué autobús va al centro
necesito saber enseguida quién tiene la llave de la habitación quince
hola puedes reservarme una habitación individual para tres noches gracias
perdone señor sería tan amable de dejar una toalla limpia en mi habitación
por cierto falta una manta en la habitación ciento ocho
por cierto me dices cuánto cuesta un cuarto barato con ducha
perdone señora me temo que el guía de pablo ferrer no ha llegado
hola puedes conseguirme entradas para el jardín botánico gracias
necesito saber cuanto antes cuánto se tarda en llegar a la playa
oye sabes si el acuario cierra antes de las siete y media
oye quería conseguir un adaptador para mi mujer gracias
buenos días me temo que no han cambiado las toallas
buenas noches sería tan amable de señalar el teatro en el plano
oye puedes buscar mi cartera en la sala de reuniones
es urgente tiene que llevar mis maletas a la playa
hola resulta que mi reserva de dos semanas no aparece
tiene que revisar el televisor enseguida
oye sabes si la cena incluye un té
mira sabes a qué hora abre el acuario
disculpe tendría la bondad de confirmar mi reserva para mañana
perdone señor podría usted subir un helado a la habitación treinta y dos
hola qué tal puedes pedirme un taxi para ir a la playa
me han cobrado dos veces el aparcamiento haga algo cuanto antes
la llave de la habitación cuarenta y seis no funciona haga algo ahora mismo
hola qué tal quería reservar una mesa para el fin de semana gracias
buenas noches sería tan amable de reservarme una mesa para las siete y media
hola qué tal quería alquilar una moto para el fin de semana gracias
perdone señora quisiera saber de dónde viene la música
disculpe tendría la bondad de señalar la catedral en el plano
oye sabes a qué hora abre el castillo
necesito hablar con el director sobre la calefacción y tengo prisa
hola quiero dejar mi mochila aquí hasta las dos
hola quiero conseguir un secador para mi hijo
buenos días quisiera reservar un cuarto barato con vistas al mar
disculpe la molestia pero el televisor no funciona
buenos días sería tan amable de conseguirme entradas para el castillo
hola sabes cuánto se tarda en llegar al aeropuerto
buenas tardes podría usted reservarme una habitación doble para dos noches
mira resulta que mi mujer se ha dejado la llave en el gimnasio
hola quiero reservar una habitación individual con vistas al mar
buenos días podría usted señalar el castillo en el plano
disculpe la molestia pero la llave de la habitación cuarenta y seis no funciona
puede darme un cuarto barato con aire acondicionado por favor
por cierto mi hijo se ha perdido la comida
hay un error en la cuenta de la habitación ciento ocho y no puedo esperar
perdone señor podría usted servir la cena a las dos
mira resulta que la llave de la habitación doscientos diez no funciona
es urgente tiene que buscar mi reloj en el garaje
hola qué tal quiero pedir una ensalada y un té
disculpe tendría la bondad de conseguirme entradas para la catedral
por cierto me dices quién tiene la llave de la habitación ciento ocho
buenas tardes sería tan amable de mandar a alguien a reparar el grifo
buenos días sería tan amable de señalar el museo en el plano
rápido dígame de dónde viene el mal olor
oye resulta que he pedido un bocadillo de queso y no ha llegado
perdone señora sería tan amable de anular la reserva de pablo ferrer
puedo poner una queja por el mal olor
oye sabes cuánto cuesta una sopa de pescado
quisiera revisar la factura de la habitación treinta y dos si no es molestia
buenas noches quisiera saber a qué hora se sirve el desayuno
hola qué tal quiero conseguir una toalla limpia para mi amigo
quisiera sacar mi ordenador de la caja fuerte si no es molestia
oye quiero apuntarme a una excursión para el fin de semana
tengo prisa puede bajar nuestras bolsas al coche
buenos días sería tan amable de señalar el acuario en el plano
perdone señor podría usted traerme una plancha
por cierto he pedido una ensalada y no ha llegado
me gustaría tomar un té en la terraza
hola sabes dónde está el acuario
perdone señor quisiera saber cómo funciona el televisor
disculpe la molestia pero mi hijo se ha perdido la cena
buenos días quisiera saber cuánto cuesta una sopa de pescado
es urgente necesito pagar la cena con tarjeta
necesito cambiar de habitación por la música y tengo prisa
hola qué tal resulta que he perdido las entradas para el jardín botánico
hola quiero pedir otra llave para mi mujer
oye resulta que falta una almohada en la habitación quince
tiene que darme la llave de la habitación doce ahora mismo
perdone señora quisiera reservar una habitación doble para el jueves
necesito saber ahora mismo si hay una reserva a nombre de la señora vidal
buenas noches quisiera poner una queja por la música
perdone señora podría usted servir la cena a las seis
buenas tardes podría usted mandar a alguien a reparar el ventilador
buenas noches me temo que mi amigo no puede dormir por el ruido
por cierto me dices cuánto debo por el desayuno
buenas noches me temo que me han traído un zumo de naranja por error
hola qué tal resulta que el guía de la señora vidal no ha llegado
buenos días quisiera quedarme dos noches más
rápido dígame de dónde viene la música
mira puedes cargar el aparcamiento a la habitación quince
oye puedes revisar la ducha gracias
necesito saber ahora mismo cómo funciona la ducha
disculpe sería posible ver el castillo antes de las dos
disculpe tendría la bondad de confirmar mi reserva para el lunes
oye puedes cambiar las toallas de la habitación veinte
rápido dígame dónde se puede alquilar una bicicleta
necesito dejar mi ordenador en recepción y tengo prisa
oye resulta que mi reserva de dos noches no aparece
tiene que arreglar la ducha de la habitación ciento ocho enseguida
hola qué tal puedes subir una almohada a la habitación cuarenta y seis gracias
perdone señor podría usted arreglar la ducha de la habitación quince
disculpe tendría la bondad de enseñarme un cuarto barato con balcón
por cierto me dices si el museo cierra antes de las seis
hola sabes cuánto se tarda en llegar al puerto
buenos días quisiera saber si queda una habitación doble para el fin de semana
tiene que guardar mi ordenador en la caja fuerte ahora mismo
buenas tardes me temo que he perdido las entradas para el jardín botánico
tiene que mandar a alguien a reparar la ducha enseguida
es urgente necesito dejar mis maletas aquí hasta las seis
por cierto me dices si queda una suite para el sábado
mi mujer no puede dormir por el ruido y no puedo esperar
mira puedes cargar la lavandería a la habitación cuarenta y seis
quisiera quedarme dos noches más si no es molestia
necesito pagar las llamadas en efectivo y tengo prisa
hola sabes cuánto debo por las llamadas
disculpe la molestia pero no han cambiado las mantas
por cierto me he dejado mi mochila en el taxi
disculpe sería posible cambiarme a un cuarto barato con aire acondicionado
hola puedes traerme una plancha gracias
he perdido el autobús que va a la universidad haga algo cuanto antes
por cierto me dices si hay un secador en la habitación treinta y dos
perdone señor podría usted arreglar el ventilador de la habitación veinte
quisiera apuntarme a una excursión para hoy si no es molestia
hola qué tal sabes si hay una manta en la habitación ciento ocho
por cierto me dices dónde puedo conseguir una plancha
me he dejado mis maletas en el taxi haga algo enseguida
hola qué tal puedes cargar el aparcamiento a la habitación ciento ocho gracias
es urgente tiene que arreglar el televisor de la habitación quince
hola qué tal puedes enseñarme una suite en la planta baja gracias
oye quiero dejar mi ordenador en recepción
he perdido el autobús que va a la estación y no puedo esperar
oye resulta que no me han dado una habitación individual con ducha
buenos días me temo que mi reserva de tres noches no aparece
disculpe sería posible conseguir una plancha para mi compañera
perdone señora me temo que me he dejado mis maletas en el taxi
perdone señora sería tan amable de confirmar mi reserva para el lunes
por cierto me dices si se puede pagar en efectivo
mi hijo no puede dormir por el ruido haga algo cuanto antes
buenas tardes podría usted señalar la catedral en el plano
el taxi de las dos no ha llegado y no puedo esperar
puedo pedir otra llave para mi hijo
hola resulta que la reserva de la señora ortega está mal
disculpe sería posible pedir una ensalada y un zumo de naranja
mira sabes dónde puedo conseguir una almohada
disculpe la molestia pero mi mujer se ha perdido la comida
perdone señor quisiera saber si hay una reserva a nombre de la doctora soler
disculpe tendría la bondad de preparar una ensalada para mi amigo
buenos días quisiera saber a qué hora se sirve el desayuno
disculpe podría usted indicarme si la comida incluye una botella de agua
puede hacer una factura a nombre de marta ríos por favor
oye resulta que me han traído un café por error
por cierto he pedido una tortilla y no ha llegado
perdone señor sería tan amable de traerme una almohada
hola puedes buscarme un guía para el jueves
disculpe sería posible ver la catedral antes de las siete y media
disculpe tendría la bondad de enseñarme un cuarto grande con aire acondicionado
perdone señor sería tan amable de mandar a alguien a reparar la ducha
hola puedes buscar mi reloj en el gimnasio
oye puedes confirmar mi reserva para el fin de semana gracias
por cierto he perdido el autobús que va a la playa
necesito saber ahora mismo cuándo van a arreglar la nevera
mira quería cambiarme a una habitación doble con dos camas gracias
perdone señor me temo que he pedido una sopa de pescado y no ha llegado
disculpe sería posible reservar una mesa para el sábado
mira puedes bajar mi mochila al coche
buenas tardes quisiera reservar una habitación doble con ducha
buenos días quisiera conseguir un secador para mi marido
necesito revisar la factura de la habitación treinta y dos y tengo prisa
hola puedes despertarme a las siete y media para ir al aeropuerto gracias
por cierto me dices cuánto debo por las llamadas
necesito saber enseguida si mi llave abre la sala de reuniones
por cierto el taxi de las diez no ha llegado
oye puedes señalar el teatro en el plano gracias
es urgente tiene que pedirme un taxi para ir al aeropuerto
por cierto me dices si el museo cierra antes de las siete y media
quisiera alquilar una furgoneta para el fin de semana si no es molestia
la llave de la habitación doscientos diez no funciona
por cierto me dices cuánto cuesta una sopa de pescado
tiene que darle mi llave a mi marido ahora mismo
buenas tardes sería tan amable de cambiar las sábanas de la habitación doce
por cierto falta una cuna en la habitación doce
disculpe podría usted indicarme dónde puedo conseguir una cuna
rápido dígame quién tiene la llave de la habitación treinta y dos
oye resulta que me han traído un zumo de naranja por error
hola quería quedarme dos noches más gracias
rápido dígame cómo funciona el grifo
buenas tardes quisiera saber cuánto cuesta una habitación individual con aire acondicionado
buenas noches me temo que la ducha de la habitación quince hace mucho ruido
es urgente necesito apuntarme a una excursión para el jueves
por cierto he perdido las entradas para la catedral
necesito poner una queja por el humo y tengo prisa
buenas tardes sería tan amable de dejar una cuna en mi habitación
disculpe sería posible pedir una almohada para la habitación doscientos diez
perdone señora quisiera poner una queja por el ruido
hola puedes señalar el museo en el plano gracias
hola qué tal puedes subir una almohada a la habitación doce gracias
puede decirme si hay una plancha en la habitación cuarenta y seis
mi amigo se ha dejado la llave en el garaje haga algo cuanto antes
buenos días quisiera ver el castillo antes de las siete y media
buenas noches quisiera ver el museo antes de las ocho
mira sabes si mi llave abre la sauna
necesito saber cuanto antes cómo funciona el ventilador
rápido dígame quién tiene la llave de la habitación ciento ocho
hola qué tal puedes preparar la cuenta de la habitación quince gracias
por cierto me dices si alguien ha encontrado mi pasaporte
es urgente tiene que arreglar el ventilador de la habitación veinte
por cierto hay un error en la cuenta de la habitación ciento ocho
hola qué tal puedes dejar un adaptador en mi habitación gracias
hola qué tal resulta que he perdido el autobús que va a la estación
tengo prisa puede hacer una factura a nombre de marta ríos
mi factura no incluye el desayuno y no puedo esperar
quisiera conseguir una manta para mi hija si no es molestia
buenas tardes podría usted buscarme un guía para el lunes
buenas noches me temo que mi hijo necesita una toalla limpia
rápido dígame si la comida incluye un zumo de naranja
hola quiero visitar la catedral con mi hija
mira puedes preparar la cuenta de la habitación treinta y dos gracias
buenos días quisiera apuntarme a una excursión para el jueves
es urgente tiene que revisar el grifo
mira resulta que he perdido las entradas para el jardín botánico
oye puedes cargar la lavandería a la habitación treinta y dos gracias
hola puedes quitar las llamadas de mi cuenta
tiene que hacer una factura a nombre de la señora vidal enseguida
perdone señora me temo que me han traído una copa de vino por error
disculpe sería posible conseguir una almohada para mi hija
por cierto el teatro no aparece en el plano
buenas noches quisiera saber a qué hora abre el jardín botánico
disculpe tendría la bondad de darme una habitación doble con balcón
disculpe la molestia pero mi amigo necesita un secador
quisiera reservar una suite con ducha si no es molestia
no me han dado un cuarto barato con dos camas y no puedo esperar
disculpe la molestia pero la reserva de marta ríos está mal
buenas noches me temo que el guía de marta ríos no ha llegado
necesito dejar mi reloj en recepción y tengo prisa
disculpe podría usted indicarme a qué hora abre el acuario
oye puedes buscar mi pasaporte en el gimnasio
hola resulta que el jardín botánico no aparece en el plano
oye quiero conseguir una almohada para mi compañera
hola sabes cuánto cuesta un bocadillo de queso
hola qué tal quería cambiarme a una habitación doble con balcón gracias
hola qué tal quería dejar mis maletas aquí hasta las diez gracias
hola sabes cuánto debo por la lavandería
hola puedes cambiar las sábanas de la habitación quince gracias
disculpe sería posible poner una queja por la música
perdone señora sería tan amable de darme una habitación doble con ducha
hola resulta que me he dejado mi equipaje en el taxi
hola quería pedir otra llave para mi mujer gracias
disculpe podría usted indicarme cuándo van a arreglar la nevera
quisiera reservar una habitación tranquila para mañana si no es molestia
buenas tardes me temo que el castillo no aparece en el plano
mira sabes dónde está la catedral
oye quiero conseguir una almohada para mi mujer
por cierto me dices si mi llave abre la sala de reuniones
disculpe sería posible cambiarme a una habitación doble con balcón
disculpe sería posible pedir una tortilla y una botella de agua
perdone señor podría usted revisar la calefacción
tengo prisa puede llevar mi mochila a la playa
disculpe la molestia pero falta una manta en la habitación cuarenta y seis
mira quería conseguir una toalla limpia para mi compañera gracias
es urgente tiene que arreglar la calefacción de la habitación cuarenta y seis
tengo prisa puede arreglar la ducha de la habitación quince
mira puedes buscar mi cartera en el garaje gracias
buenos días quisiera saber si el desayuno incluye una botella de agua
oye puedes darle mi llave a mi marido
oye quería pagar la cuenta en dólares gracias
mira quiero dejar mi cartera en recepción
buenas noches quisiera cambiarme a una suite con balcón
buenas tardes me temo que el guía de marta ríos no ha llegado
he pedido un helado y no ha llegado
disculpe la molestia pero mi hijo necesita un secador
es urgente necesito visitar el acuario con mi amigo
perdone señora podría usted traerme un adaptador
mira quería conseguir una cuna para mi marido gracias
tengo prisa puede preparar la cuenta de la habitación doce
necesito saber ahora mismo quién tiene la llave de la habitación ciento ocho
es urgente tiene que cargar las bebidas a la habitación doce
hola quiero quedarme cinco días más
disculpe la molestia pero el guía de la señora vidal no ha llegado
tengo prisa puede despertarme a las seis para ir al aeropuerto
buenas noches sería tan amable de preparar un bocadillo de queso para mi marido
disculpe podría usted indicarme cuánto cuesta un cuarto barato en la planta baja
tiene que pedirme un taxi para ir a la universidad cuanto antes
buenas noches quisiera hablar con el director sobre la ducha
quisiera cambiarme a una suite con balcón si no es molestia
mira quiero pedir una tortilla y un té
por cierto no me han dado una habitación individual con dos camas
hola qué tal quiero pedir otra llave para mi hija
buenas tardes quisiera saber si hay una reserva a nombre de la señora vidal
tengo prisa puede preparar la cuenta de la habitación veinte
hola puedes buscar mi pasaporte en la sauna
la llave de la habitación quince no funciona y no puedo esperar
mira puedes conseguirme entradas para la catedral
hola sabes dónde se puede alquilar una moto
mira resulta que mi reserva de tres noches no aparece
necesito saber cuanto antes dónde se puede alquilar un coche
perdone señor me temo que el castillo no aparece en el plano
buenas tardes me temo que mi marido necesita un secador
buenas tardes podría usted buscarme un guía para hoy
buenos días quisiera pedir una plancha para la habitación ciento ocho
tiene que cargar la cena a la habitación cuarenta y seis enseguida
por cierto me han traído un zumo de naranja por error
oye puedes cambiar las toallas de la habitación quince gracias
disculpe podría usted indicarme si hay una cuna en la habitación treinta y dos
necesito llegar al aeropuerto antes de las siete y media y tengo prisa
disculpe podría usted indicarme cuánto cuesta un cuarto grande en la planta baja
necesito saber cuanto antes si el precio incluye las llamadas
por cierto me dices si queda una habitación individual para hoy
puede cargar las llamadas a la habitación veinte por favor
buenas noches podría usted preparar una tortilla para mi hija
mi factura no incluye la lavandería haga algo enseguida
necesito llegar al puerto antes de las dos y tengo prisa
perdone señora quisiera conseguir una cuna para mi marido
creo que he perdido las entradas para la catedral
buenas tardes quisiera reservar una suite con dos camas
es urgente tiene que subir un secador a la habitación quince
quisiera conseguir un adaptador para mi hija si no es molestia
por cierto me han cobrado dos veces el desayuno
hola quería pedir un adaptador para la habitación treinta y dos gracias
es urgente necesito pagar la cuenta con tarjeta
hola qué tal resulta que hay un error en la cuenta de la habitación cuarenta y seis
disculpe la molestia pero la ducha de la habitación doce hace mucho ruido
por cierto mi hija necesita una manta
buenos días podría usted dejar un secador en mi habitación
por cierto me dices cómo funciona la nevera
disculpe la molestia pero el ventilador de la habitación quince hace mucho ruido
hola qué tal sabes cuánto se tarda en llegar al puerto
mira quiero pedir una toalla limpia para la habitación quince
es urgente necesito hablar con el director sobre el televisor
la nevera de la habitación treinta y dos hace mucho ruido y no puedo esperar
disculpe podría usted indicarme si la cena incluye una botella de agua
hola quiero pedir una cuna para la habitación cuarenta y seis
buenos días sería tan amable de darme una habitación doble con aire acondicionado
hola puedes quitar el aparcamiento de mi cuenta
por cierto hay un error en la cuenta de la habitación doce
oye quería apuntarme a una excursión para hoy gracias
mira puedes cambiar las sábanas de la habitación cuarenta y seis gracias
perdone señor quisiera saber si queda una habitación tranquila para el fin de semana
es urgente necesito alquilar una furgoneta para el lunes
oye resulta que he perdido mi cartera en el gimnasio
rápido dígame si se puede pagar con tarjeta de crédito
perdone señora quisiera hablar con el director sobre el grifo
buenas noches me temo que mi reserva de dos semanas no aparece
necesito saber enseguida cuánto debo por el aparcamiento
disculpe podría usted indicarme a qué hora abre el castillo
buenas noches quisiera pedir una cuna para la habitación ciento ocho
por cierto me dices a qué hora abre el jardín botánico
el ventilador no funciona haga algo cuanto antes
por cierto mi factura no incluye el aparcamiento
por cierto me dices si hay una reserva a nombre de pablo ferrer
oye quiero tomar una copa de vino en la terraza
hola quiero quedarme cuatro días más
oye puedes darme una habitación tranquila con ducha
necesito sacar mi pasaporte de la caja fuerte y tengo prisa
es urgente necesito pagar el aparcamiento en efectivo
hola puedes darme la llave de la habitación doscientos diez
buenas tardes me temo que mi compañera no puede dormir por el humo
hola puedes guardar mi ordenador en la caja fuerte
mira resulta que he perdido mi reloj en el gimnasio
oye puedes servir la cena a las seis
por cierto la catedral no aparece en el plano
mira sabes a qué hora se sirve la comida
oye puedes dejar una plancha en mi habitación
disculpe la molestia pero el museo no aparece en el plano
perdone señor quisiera saber a qué hora se sirve la cena
oye quería sacar mis gafas de la caja fuerte gracias
necesito saber ahora mismo si alguien ha encontrado mi ordenador
tiene que mandar a alguien a reparar la calefacción ahora mismo
hola qué tal puedes anular la reserva de la señora ortega
tiene que buscar mi pasaporte en la sala de reuniones cuanto antes
es urgente tiene que revisar el televisor
oye quería llegar al centro antes de las siete y media gracias
oye resulta que mi marido no puede dormir por el mal olor
hola qué tal puedes anular la reserva de pablo ferrer
mira quería quedarme dos noches más gracias
hola qué tal sabes si el desayuno incluye una botella de agua
rápido dígame cuánto se tarda en llegar al puerto
mira puedes bajar mi equipaje al coche
hola puedes reservarme una mesa para las dos gracias
hay un error en la cuenta de la habitación cuarenta y seis y no puedo esperar
tengo prisa puede revisar el televisor
disculpe tendría la bondad de revisar la ducha
disculpe sería posible reservar una mesa para el lunes
buenas tardes quisiera saber dónde puedo conseguir una almohada
disculpe sería posible conseguir un adaptador para mi amigo
por cierto he pedido un helado y no ha llegado
oye quería sacar mi pasaporte de la caja fuerte gracias
tengo prisa puede preparar la cuenta de la habitación doscientos diez
hola quiero conseguir un adaptador para mi hijo
mira quería quedarme tres noches más gracias
oye sabes si el precio incluye el desayuno
hola quería tomar una botella de agua en la terraza gracias
mira quería pagar la cuenta con tarjeta de crédito gracias
oye quería apuntarme a una excursión para el sábado gracias
hola puedes anular la reserva de la doctora soler gracias
es urgente tiene que despertarme a las seis para ir al centro
puede subir una tortilla a la habitación doscientos diez por favor
necesito saber cuanto antes si mi llave abre el garaje
mira quería dejar mi pasaporte en recepción gracias
quisiera pagar el desayuno con tarjeta si no es molestia
oye puedes reservarme una mesa para las nueve y cuarto
quisiera reservar un cuarto barato para mañana si no es molestia
tiene que buscar mi cartera en el gimnasio cuanto antes
hola qué tal resulta que hay un error en la cuenta de la habitación ciento ocho
creo que la catedral no aparece en el plano
buenas noches quisiera tomar un té en la terraza
tengo prisa puede enseñarme una habitación doble con dos camas
hola quiero pedir un secador para la habitación treinta y dos
buenos días sería tan amable de reservarme una habitación doble para dos noches
buenas noches quisiera apuntarme a una excursión para el lunes
quisiera reservar una habitación doble para el jueves si no es molestia
mi hijo se ha dejado la llave en el gimnasio y no puedo esperar
buenas noches podría usted señalar la catedral en el plano
oye quería apuntarme a una excursión para mañana gracias
disculpe la molestia pero mi marido no puede dormir por el mal olor
tengo prisa puede traerme un secador
disculpe podría usted indicarme cuánto cuesta un helado
hola puedes subir una tortilla a la habitación ciento ocho
es urgente tiene que cargar el aparcamiento a la habitación ciento ocho
buenas noches podría usted arreglar el grifo de la habitación veinte
disculpe la molestia pero mi amigo necesita una cuna
hola qué tal sabes cuánto cuesta una habitación doble con dos camas
perdone señora quisiera pedir una sopa de pescado y un café
disculpe sería posible pedir una sopa de pescado y un zumo de naranja
mira quería pedir otra llave para mi hija gracias
oye puedes servir la cena a las dos gracias
necesito saber ahora mismo qué autobús va al puerto
hola sabes qué autobús va a la playa
mira puedes pedirme un taxi para ir a la playa
mira puedes preparar la cuenta de la habitación ciento ocho gracias
necesito saber cuanto antes si mi llave abre el gimnasio
mira resulta que he perdido las entradas para el museo
por cierto la llave de la habitación treinta y dos no funciona
oye resulta que hay un error en la cuenta de la habitación veinte
oye quería cambiarme a una habitación tranquila en la planta baja gracias
hola puedes subir un secador a la habitación ciento ocho
oye resulta que he perdido mi reloj en el gimnasio
el ventilador no funciona haga algo ahora mismo
hola qué tal puedes enseñarme una habitación individual con ducha
necesito pagar las bebidas por transferencia y tengo prisa
necesito saber cuanto antes cuánto debo por las bebidas
buenos días me temo que la ducha de la habitación quince hace mucho ruido
disculpe la molestia pero mi marido no puede dormir por el humo
hola puedes anular la reserva de pablo ferrer gracias
buenas noches me temo que la ducha de la habitación treinta y dos hace mucho ruido
mira resulta que el taxi de las nueve y cuarto no ha llegado
mira puedes cambiar las mantas de la habitación doscientos diez
mira quiero visitar el museo con mi marido
disculpe tendría la bondad de cambiar las toallas de la habitación ciento ocho
disculpe podría usted indicarme de dónde viene el humo
hola qué tal sabes si el precio incluye la cena
disculpe tendría la bondad de darme una habitación doble en la planta baja
mira sabes si hay una reserva a nombre de la señora vidal
necesito llegar a la estación antes de las siete y media y tengo prisa
mira puedes despertarme a las siete y media para ir al aeropuerto gracias
perdone señora podría usted mandar a alguien a reparar el ventilador
hola puedes hacer una factura a nombre de la doctora soler
hola qué tal quiero sacar mi cartera de la caja fuerte
hola qué tal quería conseguir una manta para mi hija gracias
mira quiero ver el acuario antes de las ocho
la llave de la habitación doscientos diez no funciona y no puedo esperar
perdone señora quisiera pedir una cuna para la habitación doscientos diez
hola puedes despertarme a las nueve y cuarto para ir al centro gracias
mi factura no incluye la cena y no puedo esperar
perdone señora me temo que el guía de la señora ortega no ha llegado
oye quiero hablar con el director sobre la calefacción
hola quiero pagar las bebidas con tarjeta
tengo prisa puede pedirme un taxi para ir a la playa
perdone señor quisiera saber a qué hora abre el jardín botánico
perdone señor podría usted traerme un secador
por cierto hay un error en la cuenta de la habitación treinta y dos
disculpe la molestia pero mi reserva de tres noches no aparece
por cierto me dices cuánto cuesta un bocadillo de queso
mira puedes conseguirme entradas para el teatro
oye quería conseguir un adaptador para mi compañera gracias
mira quiero pedir otra llave para mi hija
oye puedes traerme un secador gracias
mira puedes conseguirme entradas para el museo
hola puedes subir una ensalada a la habitación treinta y dos
tiene que cargar las llamadas a la habitación cuarenta y seis enseguida
disculpe tendría la bondad de mandar a alguien a reparar el ventilador
mira sabes dónde está el museo
es urgente tiene que darme la llave de la habitación ciento ocho
por cierto no me han dado un cuarto grande con balcón
mi compañera se ha dejado la llave en el garaje y no puedo esperar
oye sabes a qué hora se sirve el desayuno
hola puedes cargar el desayuno a la habitación treinta y dos gracias
hola puedes guardar mi pasaporte en la caja fuerte gracias
mi factura no incluye la cena
tengo prisa puede guardar mi pasaporte en la caja fuerte
disculpe podría usted indicarme cuándo van a arreglar el grifo
es urgente necesito pedir otra llave para mi hijo
es urgente tiene que preparar la cuenta de la habitación treinta y dos
mira resulta que el teatro no aparece en el plano
mi amigo no puede dormir por la música haga algo enseguida
disculpe tendría la bondad de cambiar las mantas de la habitación quince
buenos días quisiera reservar un cuarto barato para hoy
necesito saber cuanto antes cuánto se tarda en llegar a la estación
hola qué tal quería pedir una toalla limpia para la habitación doscientos diez gracias
tengo prisa puede llevar mi equipaje al centro
hola puedes anular la reserva de la señora ortega
necesito dejar mi equipaje aquí hasta las siete y media y tengo prisa
disculpe la molestia pero he pedido un bocadillo de queso y no ha llegado
he perdido el autobús que va al centro haga algo ahora mismo
disculpe tendría la bondad de mandar a alguien a reparar el televisor
oye puedes guardar mi reloj en la caja fuerte
tiene que guardar mi reloj en la caja fuerte ahora mismo
buenas noches quisiera saber si alguien ha encontrado mi ordenador
tengo prisa puede quitar las llamadas de mi cuenta
disculpe podría usted indicarme si el jardín botánico cierra antes de las dos
buenas tardes podría usted arreglar el grifo de la habitación veinte
disculpe la molestia pero mi mujer necesita una almohada
oye quería tomar un té en la terraza gracias
disculpe podría usted indicarme si queda un cuarto barato para el jueves
es urgente tiene que arreglar la ducha de la habitación veinte
disculpe la molestia pero me han traído una botella de agua por error
hola qué tal quiero alquilar una furgoneta para el sábado
hola puedes señalar el museo en el plano
hola qué tal puedes señalar el teatro en el plano
buenos días quisiera reservar un cuarto barato para el jueves
hola puedes señalar el jardín botánico en el plano
tengo prisa puede quitar la cena de mi cuenta
hola qué tal sabes si queda un cuarto grande para el fin de semana
mira puedes preparar la cuenta de la habitación doce
disculpe sería posible conseguir una manta para mi mujer
es urgente necesito sacar mi cartera de la caja fuerte
disculpe la molestia pero el aire acondicionado de la habitación veinte hace mucho ruido
la calefacción no funciona
oye quiero cambiarme a una habitación individual con aire acondicionado
necesito pagar la cuenta en dólares y tengo prisa
mira puedes guardar mi pasaporte en la caja fuerte
oye resulta que he perdido mi pasaporte en el garaje
quisiera reservar una suite para hoy si no es molestia
mira puedes preparar una ensalada para mi compañera
disculpe podría usted indicarme cuánto cuesta una sopa de pescado
tengo prisa puede arreglar el grifo de la habitación doscientos diez
perdone señor quisiera visitar el acuario con mi mujer
hola qué tal puedes bajar nuestras bolsas al coche gracias
disculpe tendría la bondad de darme una habitación individual con vistas al mar
oye puedes preparar una sopa de pescado para mi marido
me han cobrado dos veces las bebidas haga algo cuanto antes
mira quería llegar al centro antes de las dos gracias
disculpe tendría la bondad de subir un adaptador a la habitación quince
oye puedes hacer una factura a nombre de la señora vidal
por cierto mi factura no incluye la cena
necesito saber ahora mismo cuánto se tarda en llegar al aeropuerto
rápido dígame si el precio incluye las bebidas
quisiera conseguir una almohada para mi amigo si no es molestia
mira sabes cuánto debo por las llamadas
hola qué tal puedes hacer una factura a nombre de la doctora soler
buenas tardes quisiera saber a qué hora abre la catedral
hola sabes si mi llave abre el gimnasio
disculpe tendría la bondad de darme una suite con balcón
por cierto falta una manta en la habitación veinte
mira puedes enseñarme una habitación doble con ducha gracias
perdone señor quisiera reservar una habitación individual para el jueves
hola puedes darle mi llave a mi amigo
oye puedes preparar la cuenta de la habitación quince
mira sabes cuándo cambian las toallas
hola qué tal quería reservar una mesa para hoy gracias
disculpe sería posible ver el museo antes de las siete y media
buenos días quisiera poner una queja por el mal olor
por cierto falta una toalla limpia en la habitación ciento ocho
buenas tardes quisiera quedarme dos noches más
necesito saber ahora mismo si el precio incluye el aparcamiento
oye puedes cargar la lavandería a la habitación cuarenta y seis
la llave de la habitación cuarenta y seis no funciona y no puedo esperar
es urgente tiene que revisar el aire acondicionado
tiene que buscar mi ordenador en la sala de reuniones enseguida
hola qué tal puedes llevar mi equipaje al aeropuerto
disculpe la molestia pero he perdido mi cartera en el gimnasio
mira puedes cargar el desayuno a la habitación doscientos diez gracias
hola resulta que mi mujer necesita un adaptador
buenas noches podría usted buscarme un guía para el jueves
buenas tardes podría usted buscarme un guía para el jueves
he perdido el autobús que va al aeropuerto
buenos días podría usted preparar una sopa de pescado para mi compañera
tiene que preparar la cuenta de la habitación treinta y dos enseguida
disculpe la molestia pero mi hijo se ha perdido la comida
oye puedes confirmar mi reserva para hoy
hola qué tal resulta que el guía de la señora ortega no ha llegado
quisiera conseguir una toalla limpia para mi hija si no es molestia
oye sabes si alguien ha encontrado mi pasaporte
es urgente necesito tomar un café en la terraza
tiene que bajar mi mochila al coche ahora mismo
tiene que pedirme un taxi para ir a la playa cuanto antes
buenas tardes quisiera pedir un helado y un té
rápido dígame cuándo van a arreglar la nevera
necesito pagar la cuenta por transferencia y tengo prisa
mira quiero dejar mi pasaporte en recepción
hola qué tal quiero alquilar una bicicleta para el sábado
es urgente tiene que hacer una factura a nombre de marta ríos
necesito pagar la cuenta con tarjeta y tengo prisa
necesito saber ahora mismo cuánto debo por las llamadas
tiene que revisar el grifo cuanto antes
disculpe podría usted indicarme si hay una reserva a nombre de la señora vidal
me han cobrado dos veces la lavandería haga algo enseguida
puede bajar nuestras bolsas al coche por favor
hola puedes conseguirme entradas para el museo
me han cobrado dos veces el aparcamiento haga algo ahora mismo
por cierto no han cambiado las sábanas
hola qué tal puedes guardar mi cartera en la caja fuerte gracias
perdone señora quisiera hablar con el director sobre el ventilador
por cierto mi amigo se ha dejado la llave en el garaje
quisiera hablar con el director sobre el ventilador si no es molestia
hola puedes subir un secador a la habitación veinte
buenas tardes sería tan amable de conseguirme entradas para el teatro
oye sabes si el museo cierra antes de las siete y media
perdone señor sería tan amable de reservarme una mesa para las seis
perdone señor podría usted anular la reserva de marta ríos
buenas tardes quisiera saber dónde está la catedral
buenos días quisiera tomar un té en la terraza
mira sabes cuánto cuesta un cuarto barato con balcón
tengo prisa puede arreglar el ventilador de la habitación cuarenta y seis
la llave de la habitación veinte no funciona y no puedo esperar
necesito dejar nuestras bolsas aquí hasta las siete y media y tengo prisa
por cierto me dices si hay una reserva a nombre de marta ríos
necesito saber ahora mismo a qué hora abre la catedral
rápido dígame si se puede pagar en efectivo
necesito cambiarme a un cuarto barato con ducha y tengo prisa
por cierto me dices a qué hora se sirve la cena
oye puedes preparar una tortilla para mi marido
necesito saber enseguida cuándo van a arreglar la ducha
hola qué tal resulta que mi mujer se ha dejado la llave en la sauna
oye sabes si hay un adaptador en la habitación quince
oye puedes hacer una factura a nombre de pablo ferrer gracias
buenas tardes sería tan amable de cambiar las sábanas de la habitación cuarenta y seis
buenas tardes sería tan amable de reservarme una habitación doble para dos semanas
rápido dígame cuándo van a arreglar el ventilador
disculpe tendría la bondad de reservarme una mesa para las seis
oye puedes buscar mis gafas en el gimnasio
buenas noches quisiera saber a qué hora abre el teatro
oye puedes dejar una almohada en mi habitación
es urgente necesito pedir otra llave para mi hija
mira puedes confirmar mi reserva para el sábado gracias
necesito saber cuanto antes cuánto se tarda en llegar al puerto
hola puedes bajar mi equipaje al coche gracias
disculpe sería posible pedir una ensalada y una copa de vino
quisiera poner una queja por el humo si no es molestia
tiene que darle mi llave a mi hijo enseguida
buenos días quisiera saber si hay una toalla limpia en la habitación treinta y dos
hola puedes enseñarme una habitación doble en la planta baja gracias
tengo prisa puede cambiar las sábanas de la habitación doscientos diez
buenas noches sería tan amable de servir la comida a las diez
por cierto me dices quién tiene la llave de la habitación doce
oye puedes reservarme una mesa para las ocho gracias
disculpe la molestia pero no me han dado una habitación individual con aire acondicionado
es urgente tiene que arreglar la ducha de la habitación quince
he perdido el autobús que va a la playa haga algo ahora mismo
rápido dígame si se puede pagar con tarjeta
oye sabes si la catedral cierra antes de las dos
por cierto me dices quién tiene la llave de la habitación cuarenta y seis
hola qué tal quiero sacar mi pasaporte de la caja fuerte
por cierto mi mujer necesita un secador
mira quiero quedarme cinco días más
disculpe la molestia pero he perdido las entradas para la catedral
buenos días me temo que la reserva de la doctora soler está mal
por cierto mi hija se ha perdido la comida
disculpe podría usted indicarme cuánto cuesta una habitación individual con vistas al mar
hola qué tal quería alquilar un coche para el jueves gracias
la calefacción de la habitación ciento ocho hace mucho ruido haga algo ahora mismo
hola quería pedir una tortilla y un café gracias
mira quería visitar el museo con mi mujer gracias
buenos días quisiera pedir un secador para la habitación doce
es urgente necesito llegar al aeropuerto antes de las ocho
la reserva de pablo ferrer está mal y no puedo esperar
por cierto he perdido el autobús que va al aeropuerto
disculpe sería posible cambiarme a una habitación tranquila con dos camas
perdone señora quisiera reservar un cuarto grande para hoy
oye puedes buscarme un guía para el lunes
hola qué tal puedes darme la llave de la habitación treinta y dos
mira sabes si hay una almohada en la habitación doscientos diez
oye sabes cuándo cambian las toallas
perdone señora sería tan amable de cambiar las toallas de la habitación doce
hola quería pagar la lavandería por transferencia gracias
mira puedes anular la reserva de marta ríos gracias
oye sabes si hay una toalla limpia en la habitación doscientos diez
mira sabes cuánto cuesta una sopa de pescado
tiene que darle mi llave a mi hijo cuanto antes
mira sabes cuándo cambian las mantas
la llave de la habitación doscientos diez no funciona haga algo cuanto antes
buenas tardes podría usted confirmar mi reserva para mañana
la llave de la habitación doce no funciona y no puedo esperar
hola sabes si queda una habitación tranquila para mañana
mira sabes cuánto cuesta una habitación individual con dos camas
tiene que preparar la cuenta de la habitación cuarenta y seis enseguida
hola puedes preparar una tortilla para mi amigo gracias
disculpe sería posible visitar el jardín botánico con mi mujer
disculpe tendría la bondad de conseguirme entradas para el acuario
necesito saber cuanto antes de dónde viene el mal olor
mira quiero pagar la cuenta por transferencia
hola qué tal puedes darle mi llave a mi hija gracias
tiene que conseguirme entradas para el teatro enseguida
quisiera ver el museo antes de las dos si no es molestia
he perdido mi ordenador en la sala de reuniones haga algo cuanto antes
buenos días podría usted conseguirme entradas para el jardín botánico
necesito saber cuanto antes qué autobús va a la estación
por cierto me dices si el castillo cierra antes de las seis
disculpe sería posible reservar una mesa para hoy
es urgente tiene que despertarme a las diez para ir a la estación
hola qué tal resulta que falta una toalla limpia en la habitación cuarenta y seis
hola qué tal puedes cargar el aparcamiento a la habitación quince gracias
buenas tardes sería tan amable de preparar un helado para mi hijo
mi amigo se ha dejado la llave en la sauna haga algo enseguida
oye quiero dejar mi mochila aquí hasta las dos
oye quería poner una queja por el humo gracias
tengo prisa puede despertarme a las seis para ir al centro
buenas noches sería tan amable de reservarme una mesa para las nueve y cuarto
oye quiero visitar el teatro con mi hija
buenas noches sería tan amable de confirmar mi reserva para el lunes
disculpe sería posible reservar una mesa para el fin de semana
tiene que arreglar la ducha de la habitación cuarenta y seis cuanto antes
hola qué tal resulta que la llave de la habitación treinta y dos no funciona
por cierto me dices qué autobús va al aeropuerto
hola quiero ver el acuario antes de las seis
disculpe podría usted indicarme si el acuario cierra antes de las dos
disculpe tendría la bondad de subir un bocadillo de queso a la habitación treinta y dos
buenas tardes me temo que no me han dado una suite con dos camas
es urgente tiene que mandar a alguien a reparar la calefacción
hola qué tal quería dejar mi ordenador en recepción gracias
necesito cambiar de habitación por el ruido y tengo prisa
perdone señor podría usted traerme una almohada
he perdido mi reloj en la sauna y no puedo esperar
mira puedes anular la reserva de la señora vidal
perdone señora quisiera ver el teatro antes de las seis
el aire acondicionado de la habitación cuarenta y seis hace mucho ruido y no puedo esperar
perdone señor podría usted subir un helado a la habitación ciento ocho
quisiera pedir una plancha para la habitación cuarenta y seis si no es molestia
hola qué tal puedes anular la reserva de pablo ferrer gracias
buenos días quisiera saber cuánto cuesta un helado
disculpe tendría la bondad de revisar el aire acondicionado
mira puedes señalar el teatro en el plano
disculpe tendría la bondad de quitar las llamadas de mi cuenta
perdone señor quisiera pedir una plancha para la habitación ciento ocho
disculpe sería posible reservar una mesa para mañana
disculpe la molestia pero falta un adaptador en la habitación veinte

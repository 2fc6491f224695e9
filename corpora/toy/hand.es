la casa
la casa blanca
una flor blanca
la flor se abre
una puerta se abre
una puerta se cierra

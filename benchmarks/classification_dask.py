"""The classification experiment on a Dask cluster, checked against one local process.

python benchmarks/classification_dask.py
"""

import dask
from dask.distributed import Client, LocalCluster
from measure import record

from alignbook.experiments.classification import Experiment, plan
from alignbook.fast import Fast
from alignbook.formats import toy
from alignbook.models.estimator import Classifier


def main():
    experiment = Experiment(*toy.hotel(), 0.5, classifier=Classifier(engine=Fast()))
    runs = plan(components=[1, 5], splits=[2])
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None) as cluster,
        Client(cluster) as client,
    ):
        results = experiment.results(runs, executor=client.get_executor())
    same = results == experiment.results(runs)
    command = "python benchmarks/classification_dask.py"
    record("classification_dask", command, dask=dask.__version__, runs=len(runs), same=same)


if __name__ == "__main__":
    main()

"""Mutation testing of the mathematics, with mutmut, on a copy of the project.

    python benchmarks/mutation.py WORK

A second run in the same WORK retries only the survivors and the functions that have changed.
Survivors that cannot change any result are listed in equivalent-mutants.txt, each under its
reason. Writes results/mutation.json.
"""

import ast
import difflib
import json
import os
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from measure import record

ROOT = Path(__file__).parents[1]
MODULES = {
    "models": "alignments em ibm1 ibm2 lexicon unigram unigram_ibm1 mixture mixture_em classifier "
    "variants bigram",
    "alignment": "aer posterior symmetrize vector diagonal variational hmm jumps trellis",
    "phrases": "consistency extraction table weights",
}
FILES = [f"src/alignbook/{p}/{name}.py" for p, names in MODULES.items() for name in names.split()]
TESTS = [
    *(f"tests/{package}" for package in MODULES),
    "tests/mutation",
    "tests/oracle/test_vectors.py::test_the_published_answers_have_not_moved",
    "tests/test_examples.py",
]

SETTINGS = f"""
[tool.pytest.ini_options]
pythonpath = ["tests"]
addopts = [
    "--import-mode=importlib", "--assert=plain", "--tb=no", "-pno:cacheprovider",
    "-k", "not scikit_learn and not smoothed_sentences",  # slow, and about other modules
]

[tool.mutmut]
source_paths = ["src"]
only_mutate = {json.dumps(FILES)}
pytest_add_cli_args_test_selection = {json.dumps(TESTS)}
also_copy = ["corpora"]
timeout_multiplier = 3.0
use_git_change_detection = false
"""

# Fewer random examples and no shrinking, as mutmut runs each test thousands of times.
NO_SHRINKING = """
from hypothesis import HealthCheck, Phase
settings.register_profile(
    "mutation", settings.default, phases=[Phase.explicit, Phase.generate],
    suppress_health_check=list(HealthCheck), report_multiple_bugs=False, max_examples=15,
)
settings.load_profile("mutation")
"""

# Each mutant carries a copy of its docstring, so the examples are taken from the source instead.
EXAMPLES = """
import doctest, importlib, pytest
EXAMPLES = {examples!r}

@pytest.mark.parametrize("n", range(len(EXAMPLES)))
def test_example(n):
    module, text = EXAMPLES[n]
    names = dict(vars(importlib.import_module(module)))
    test = doctest.DocTestParser().get_doctest(text, names, module, None, 0)
    assert not doctest.DocTestRunner().run(test, out=len).failed
"""


def module_name(file):
    return file.removeprefix("src/").removesuffix(".py").replace("/", ".")


def copy_project(work):
    junk = shutil.ignore_patterns("__pycache__")
    tests = (f"tests/{name}" for name in [*MODULES, "golden", "fixtures", "oracle", "mutation"])
    for folder in ["reference", "corpora", *tests]:
        copy = work / folder.replace("reference", "src")
        shutil.copytree(ROOT / folder, copy, ignore=junk, dirs_exist_ok=True)
    shutil.copy(ROOT / "tests" / "support.py", work / "tests")
    examples = [
        (module_name(file), text)
        for file in FILES
        for node in ast.walk(ast.parse((work / file).read_bytes()))
        if isinstance(node, ast.FunctionDef | ast.ClassDef)
        and ">>>" in (text := ast.get_docstring(node) or "")
    ]
    conftest = (ROOT / "tests" / "conftest.py").read_text("utf-8")
    (work / "tests" / "conftest.py").write_text(conftest + NO_SHRINKING, "utf-8")
    (work / "tests" / "test_examples.py").write_text(EXAMPLES.format(examples=examples), "utf-8")
    (work / "pyproject.toml").write_text(SETTINGS)


def statuses(work, file):
    """pytest's exit status for each mutant: 0 if it survived, 33 if no test runs it."""
    return json.loads((work / "mutants" / f"{file}.meta").read_bytes())["exit_code_by_key"]


def survivors(work, file):
    """Each as `module.function: the changed line`, which outlasts mutmut's numbering."""
    tree = ast.parse((work / "mutants" / file).read_bytes())
    functions = {node.name: node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    for key, status in statuses(work, file).items():
        if status in (0, 33, None):
            name, _, number = key.rpartition(".")[2].rpartition("__mutmut_")
            old, new = (
                ast.unparse(functions[f"{name}__mutmut_{n}"]).replace(f"{name}__mutmut_{n}", "f")
                for n in ("orig", number)
            )
            changed = difflib.ndiff(old.splitlines(), new.splitlines())
            line = " ".join(each[2:].strip() for each in changed if each[0] == "+")
            function = name.removeprefix("x_").removeprefix("xǁ").replace("ǁ", ".")
            yield f"{Path(file).stem}.{function}: {line}"


def forget_survivors(work):
    for meta in (work / "mutants").rglob("*.meta"):
        content = json.loads(meta.read_bytes())
        results = content["exit_code_by_key"]
        results.update({key: None for key, status in results.items() if status in (0, 33)})
        meta.write_text(json.dumps(content))


def mutate(work):
    copy_project(work)
    forget_survivors(work)
    command = [sys.executable, "-m", "mutmut", "run", "--max-children", "1"]
    subprocess.run(
        command, cwd=work, check=True, env=os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    )


def summarise(work):
    equivalent = set(
        (ROOT / "benchmarks" / "equivalent-mutants.txt").read_text("utf-8").splitlines()
    )
    packages = {}
    for package, names in MODULES.items():
        files = [file for file in FILES if Path(file).parent.name == package]
        mutants = sum(len(statuses(work, file)) for file in files)
        left = [change for file in files for change in survivors(work, file)]
        packages[package] = {
            "modules": names.split(),
            "mutants": mutants,
            "killed": mutants - len(left),
            "equivalent": sum(change in equivalent for change in left),
            "survivors": [change for change in left if change not in equivalent],
        }
    record(
        "mutation",
        "python benchmarks/mutation.py WORK",
        mutmut=version("mutmut"),
        packages=packages,
    )


if __name__ == "__main__":
    mutate(Path(sys.argv[1]))
    summarise(Path(sys.argv[1]))

from pathlib import Path

from setuptools import find_packages, setup

FOLDERS = {"whyqa": "src/whyqa", "whyqa.modeling": "modeling", "whyqa.data": "data", "whyqa.model_cards": "model_cards"}

setup(
    name="whyqa",
    version="0.1.0",
    description="Multiple-choice question answering with a language model, knowledge, and the facts behind each answer",
    long_description=Path(__file__).with_name("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    license="MIT",
    python_requires=">=3.11",
    packages=sorted(
        {*FOLDERS, *(f"{name}.{sub}" for name, folder in FOLDERS.items() for sub in find_packages(folder))}
    ),
    package_dir=FOLDERS,
    package_data={
        "whyqa": ["py.typed", "*.pyi", "sample/*"],
        "whyqa.model_cards": ["*.md"],
        "whyqa.reports": ["templates/*"],
        "whyqa.studies": ["plans/*.yaml"],
        "whyqa.training": ["recipes/*.yaml"],
    },
    include_package_data=False,
    entry_points={"console_scripts": ["whyqa = whyqa.cli:main"]},
    install_requires=[
        "accelerate>=1.16,<2",
        "bm25s>=0.3,<0.4",
        "datasets>=5.2,<6",
        "evaluate>=0.4.6,<0.5",
        "filelock>=3.13",
        "huggingface-hub>=2.9,<3",
        "jinja2>=3.1,<4",
        "keybert>=0.9,<0.10",
        "lazy-loader>=0.4,<1",
        "matplotlib>=3.8,<4",
        "nltk>=3.9,<4",
        "numba>=0.61,<1",
        "numpy>=2,<3",
        "pooch>=1.8,<2",
        "pyarrow>=21",
        "pyoxigraph>=0.5,<0.6",
        "pydantic>=2.8,<3",
        "PyStemmer>=3,<4",
        "python-calamine>=0.12,<1",
        "PyYAML>=6,<7",
        "scikit-learn>=1.5,<2",
        "scipy>=1.13,<2",
        "sentence-transformers>=5,<7",
        "threadpoolctl>=3,<4",
        "torch>=2.12,<3",
        "torch-geometric>=2.7,<3",
        "tqdm>=4.66,<5",
        "transformers>=5.27,<6",
        "wrapt>=1.16,<3",
        "xxhash>=3.4",
    ],
    extras_require={
        "dev": [
            "hypothesis",
            "import-linter",
            "mypy",
            "openpyxl",
            "playwright",
            "pytest",
            "pytest-xdist",
            "ruff",
            "tensorboard",
            "types-PyYAML",
        ],
    },
)

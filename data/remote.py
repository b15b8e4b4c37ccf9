"""Public files that more than one reader needs."""

from .files import RemoteFile

QAGNN_DATA = "https://raw.githubusercontent.com/michiyasunaga/qagnn/53eb88998e3365b19239a77ba4038042ca0a449a/data"

OPENBOOKQA = RemoteFile(
    "obqa/OpenBookQA-V1-Sep2018.zip",
    "https://s3-us-west-2.amazonaws.com/ai2-website/data/OpenBookQA-V1-Sep2018.zip",
    "82368cf05df2e3b309c17d162e10b888b4d768fad6e171e0a041954c8553be46",
)

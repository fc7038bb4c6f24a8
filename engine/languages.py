"""The languages that the lab and its lessons speak."""

LANGUAGES = ("en", "zh_CN")

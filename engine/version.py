"""The lab's version, which the package and the bundles take from here."""

VERSION = "0.2.0"

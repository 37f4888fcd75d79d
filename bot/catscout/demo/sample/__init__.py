"""A small made-up wiki, for the demo, the sandbox and the tests. No quoted figure comes from it."""

from catscout.demo.sample.wiki import Sample, sample_wiki

__all__ = ["Sample", "sample_wiki"]

"""A throw-away real MediaWiki on loopback, for the tests, the benchmarks and `make sandbox`."""

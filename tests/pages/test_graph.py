from hypothesis import given, settings
from hypothesis import strategies as st

from catscout.pages.graph import ancestors, within
from catscout.pages.page import CategoryFacts

names = st.sets(st.sampled_from("ABCDEFGH"), max_size=3)


@settings(derandomize=True, deadline=None, database=None)
@given(st.dictionaries(st.sampled_from("ABCDEFGH"), names), names, names, st.integers(0, 5))
def test_one_walk_for_all_agrees_with_a_walk_for_each(parents, asked, roots, depth):
    def lookup(wanted):
        return {name: CategoryFacts(name, parents=tuple(parents.get(name, ()))) for name in wanted}

    above = ancestors(asked, lookup, depth)
    assert within(asked, roots, lookup, depth) == {name for name in asked if roots & {name, *above[name]}}

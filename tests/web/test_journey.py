from tests.web.browser import Tab
from tests.web.journey import travel


def test_the_journey_in_chromium(context, site_url, tmp_path):
    tab = Tab(context).open(site_url)
    travel(tab, tmp_path)
    assert tab.errors == []

import gzip
import re

import brotli
import pytest


@pytest.mark.parametrize("kind", ["css", "js"])
def test_a_bundle_is_the_same_in_each_encoding_that_a_browser_accepts(client, db, kind):
    path = re.search(rf'"(/site\.\w+\.{kind})"', client.get("/").text)[1]
    plain, zipped, smallest = (
        client.get(path, headers={"Accept-Encoding": accepted})
        for accepted in ("", "gzip, deflate", "gzip, deflate, br, zstd")
    )
    assert plain.content == gzip.decompress(zipped.content) == brotli.decompress(smallest.content)
    assert smallest["Content-Encoding"] == "br" and len(smallest.content) < len(zipped.content)
    assert "Accept-Encoding" in smallest["Vary"] and "immutable" in smallest["Cache-Control"]

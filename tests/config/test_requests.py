import json

import pytest

from tests.config.conftest import PUBLIC_URL

MEGABYTE = 1024 * 1024


@pytest.mark.parametrize("path", ["/", "/probe/", "/no-such-page/"])
def test_pages_are_private(web, path):
    headers = web.get(path).headers
    policy = headers["Content-Security-Policy"]
    assert "script-src 'self';" in policy
    assert "style-src 'self';" in policy
    assert "frame-ancestors 'none'" in policy
    assert headers["Referrer-Policy"] == "same-origin"
    assert headers["X-Frame-Options"] == "DENY"
    assert "noindex" in headers["X-Robots-Tag"]
    assert "no-store" in headers["Cache-Control"]
    assert "HX-Request" in headers["Vary"]


def test_robots_are_asked_to_stay_out(web):
    assert "Disallow: /\n" in web.get("/robots.txt").text


def test_text_is_compressed(web):
    assert web.get("/").headers["Content-Encoding"] == "gzip"


def test_static_files_are_hashed_compressed_and_kept(probed, web):
    paths = json.loads((probed.data_dir / "collected-static/staticfiles.json").read_text())["paths"]
    script = web.get(f"/static/{paths['django_htmx/htmx-2.js']}")
    assert "immutable" in script.headers["Cache-Control"]
    assert script.headers["Content-Encoding"] == "br"
    assert "@param" not in script.text


@pytest.mark.parametrize("path", ["/static/../secret-key", "/static/%2e%2e/secret-key"])
def test_the_rest_of_the_data_folder_is_not_served(web, path):
    assert web.get(path).status_code == 404


def post(web, headers=(), **content):
    token = web.get("/probe/").json()["token"]
    return web.post("/probe/", headers={"X-CSRFToken": token, **dict(headers)}, **content)


def test_a_file_under_the_limit_stays_in_memory(web):
    response = post(web, files={"hero": b"x" * (2 * MEGABYTE - 1000)})
    assert response.json()["files"] == [["InMemoryUploadedFile", 2 * MEGABYTE - 1000]]


def test_a_file_over_the_limit_is_refused_kindly(web):
    response = post(web, files={"hero": b"x" * 3 * MEGABYTE})
    assert response.status_code == 413
    assert "too big" in response.text


@pytest.mark.parametrize(("megabytes", "cause"), [(9, "is empty"), (11, "too big")])
def test_a_hero_file_has_a_higher_limit(web, megabytes, cause):
    headers = {"X-CSRFToken": web.get("/probe/").json()["token"]}
    file = {"file": b" " * megabytes * MEGABYTE}
    assert cause in web.post("/heroes/load/", headers=headers, files=file).text


def test_a_body_of_unstated_length_is_read_up_to_the_same_limit(web):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert post(web, form, content=iter([b"name=", b"Wren"])).json()["posted"] == {"name": "Wren"}
    assert post(web, form, content=iter([b"x" * MEGABYTE] * 3)).status_code == 413


def test_an_unknown_host_is_told_about_the_flag(web):
    response = web.get("/probe/", headers={"Host": "other.example.org"})
    assert response.status_code == 400
    assert "--public-url" in response.text


def test_localhost_still_works_beside_a_public_address(probed, web):
    response = post(web, {"Origin": probed.url})
    assert response.json()["secure"] is False
    assert "Secure" not in response.headers["Set-Cookie"]


@pytest.mark.parametrize(
    "tunnel",
    [
        {"Host": "games.example.org", "X-Forwarded-Proto": "https"},
        {"Host": "games.example.org"},
        {"Host": "localhost", "X-Forwarded-Proto": "https"},
        {"Host": "localhost"},
    ],
)
def test_forms_post_through_any_kind_of_tunnel(web, tunnel):
    response = post(web, {**tunnel, "Origin": PUBLIC_URL})
    assert response.json()["secure"] is True
    assert all("Secure" in cookie for cookie in response.headers.get_list("Set-Cookie"))
    assert "max-age" in response.headers["Strict-Transport-Security"]


def test_another_site_cannot_post(web):
    assert post(web, {"Origin": "https://other.example.org"}).status_code == 403


def test_plain_http_at_the_tunnel_is_sent_to_https(web):
    response = web.get("/probe/?a=1", headers={"X-Forwarded-Proto": "http"})
    assert response.headers["Location"] == f"{PUBLIC_URL}/probe/?a=1"

from django.core.files.uploadedfile import SimpleUploadedFile

from contests.bookshelf import files
from tests.pages import buttons_on, parse


def upload(person, content):
    content = content if isinstance(content, bytes) else files.to_bytes(content)
    return person.post("load-adventure-file", file=SimpleUploadedFile("a.json", content))


def key_in(response):
    assert response.status_code == 302, response.text
    return response.url.split("/")[2]


def saved(person, key):
    return files.from_bytes(person.get("adventure-file", key).content)[0]


def press(person, page, label):
    button = next(each for each in buttons_on(parse(page.text)) if each.label.startswith(label))
    return person.client.post(button.address or page.request["PATH_INFO"], button.data)

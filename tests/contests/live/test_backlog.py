import asyncio

from contests.live import backlog


def test_a_busy_server_puts_off_polls_but_never_taps_or_pages():
    async def evening():
        done, reached, statuses = asyncio.Event(), [], []

        async def pages(scope, receive, send):
            reached.append(scope["path"])
            await done.wait()

        async def send(message):
            statuses.append(message.get("status"))

        app = backlog.putting_off_polls(pages)
        paths = ["/live/seat/k/table/3/"] * (backlog.MOST_WAITING + 5) + ["/seats/k/"]
        asking = [asyncio.create_task(app({"path": path}, None, send)) for path in paths]
        await asyncio.sleep(0)
        done.set()
        await asyncio.gather(*asking)
        await app({"path": "/live/later/"}, None, send)
        return reached, statuses.count(backlog.NOT_YET)

    reached, put_off = asyncio.run(evening())
    assert put_off == 5 and reached[-2:] == ["/seats/k/", "/live/later/"]

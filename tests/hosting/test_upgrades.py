import httpx
import pytest

HTTP2_OFFER = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": ""}


@pytest.mark.parametrize("in_chunks", [False, True])
def test_a_request_that_offers_http2_keeps_its_body(server, in_chunks):
    with httpx.Client(base_url=server.url, headers=HTTP2_OFFER) as http:
        for level in "hard", "easy":
            body = b'{"level": "%b"}' % level.encode()
            answer = http.post("/api/v1/games", content=iter([body]) if in_chunks else body)
            assert answer.json()["game"]["level"] == level

"""Saving a video from the viewer, and decoding it again."""

from base64 import b64decode, b64encode
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import expect

DECODE = """async (address) => {
  const video = Object.assign(document.createElement("video"), {src: address});
  await new Promise((loaded, failed) => Object.assign(video, {onloadeddata: loaded, onerror: failed}));
  const size = {width: video.videoWidth, height: video.videoHeight};
  const canvas = Object.assign(document.createElement("canvas"), size);
  const frames = [];
  for (const time of [0.01, video.duration - 0.01]) {
    await new Promise((sought) => Object.assign(video, {onseeked: sought, currentTime: time}));
    canvas.getContext("2d").drawImage(video, 0, 0);
    frames.push(canvas.toDataURL().split(",")[1]);
  }
  return [video.duration, ...frames];
}"""


def ask_for_video(player):
    player.push("Share")
    player.push("Save as video")


def saved_video(player):
    """Its seconds, its first frame and its last."""
    ask_for_video(player)
    link = player.page.get_by_role("link", name="Download the video")
    expect(link.or_(player.page.locator(".video-dialog .problem"))).to_be_visible(timeout=300_000)
    with player.page.expect_download() as download:
        player.press(link)
    player.push("Close")
    # On a page of its own, since the arcade's may play no video.
    with player.page.context.new_page() as blank:
        address = f"data:video/mp4;base64,{b64encode(Path(download.value.path()).read_bytes()).decode()}"
        seconds, *frames = blank.evaluate(DECODE, address)
    return seconds, *(Image.open(BytesIO(b64decode(frame))).convert("RGB") for frame in frames)


def difference(frame, other):
    """The share of the picture that clearly differs, below the top bar, whose tools a video leaves out."""
    area = 0, 48, *frame.size
    blurred = [each.convert("RGB").crop(area).filter(ImageFilter.BoxBlur(1)) for each in (frame, other)]
    counts = ImageChops.difference(*blurred).convert("L").histogram()
    return sum(counts[24:]) / sum(counts)


def screen_of(player):
    return Image.open(BytesIO(player.page.screenshot()))

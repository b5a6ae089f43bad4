import gzip
import io
import struct
import zipfile
import zlib

import cv2
import imagecodecs
import numpy as np
import pytest
import tifffile
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps

from retina_core.errors import RetinaError
from retina_core.imaging.photograph import Photograph, read_photograph


def pillow(rgb, kind, mode=None, **options):
    stream = io.BytesIO()
    Image.fromarray(rgb).convert(mode).save(stream, kind, **options)
    return stream.getvalue()


def tiff(array, photometric="rgb", **options):
    stream = io.BytesIO()
    tifffile.imwrite(stream, array, photometric=photometric, **options)
    return stream.getvalue()


def deep(rgb, bits):
    return np.rint(rgb * ((2**bits - 1) / 255)).astype(np.uint16)


def with_alpha(rgb, alpha):
    return np.dstack([rgb, np.full(rgb.shape[:2], alpha, rgb.dtype)])


def tiff_after_thumbnail(rgb):
    stream = io.BytesIO()
    with tifffile.TiffWriter(stream) as writer:
        writer.write(rgb[::8, ::8], photometric="rgb", subfiletype=1, metadata=None)
        writer.write(rgb, photometric="rgb", metadata=None)
    return stream.getvalue()


LOSSLESS = {
    "png": lambda rgb: pillow(rgb, "PNG"),
    "png alpha": lambda rgb: pillow(rgb, "PNG", "RGBA"),
    "png half alpha": lambda rgb: pillow(with_alpha(rgb, 128), "PNG"),
    "png 16": lambda rgb: imagecodecs.png_encode(deep(rgb, 16)),
    "png 12 in 16": lambda rgb: imagecodecs.png_encode(deep(rgb, 12)),
    "png 12 in 16 alpha": lambda rgb: imagecodecs.png_encode(with_alpha(deep(rgb, 12), 65535)),
    "tiff": tiff,
    "tiff 16": lambda rgb: tiff(deep(rgb, 16)),
    "tiff 16 big-endian": lambda rgb: tiff(deep(rgb, 16), byteorder=">"),
    "tiff 14 in 16": lambda rgb: tiff(deep(rgb, 14)),
    "tiff 12 in 16": lambda rgb: tiff(deep(rgb, 12)),
    "tiff 10 in 16": lambda rgb: tiff(deep(rgb, 10)),
    "tiff 8 in 16": lambda rgb: tiff(deep(rgb, 8)),
    "tiff float": lambda rgb: tiff(rgb / np.float32(255)),
    "tiff planar": lambda rgb: tiff(np.moveaxis(rgb, 2, 0), planarconfig="separate"),
    "tiff channels": lambda rgb: tiff(np.moveaxis(rgb, 2, 0), None, imagej=True, metadata={"axes": "CYX"}),
    "tiff lzw": lambda rgb: tiff(rgb, compression="lzw", predictor=True),
    "tiff deflate tiles": lambda rgb: tiff(rgb, compression="zlib", tile=(64, 64), bigtiff=True),
    "tiff packbits": lambda rgb: pillow(rgb, "TIFF", compression="packbits"),
    "tiff padding alpha": lambda rgb: tiff(with_alpha(rgb, 0)),
    "tiff cmyk": lambda rgb: pillow(rgb, "TIFF", "CMYK"),
    "tiff after thumbnail": tiff_after_thumbnail,
    "bmp": lambda rgb: pillow(rgb, "BMP"),
    "bmp 32": lambda rgb: pillow(rgb, "BMP", "RGBA"),
    "ppm": lambda rgb: pillow(rgb, "PPM"),
    "ppm gzip": lambda rgb: gzip.compress(pillow(rgb, "PPM"), 1),
    "ppm 12": lambda rgb: b"P6\n# camera\n320 280\n4095\n" + deep(rgb, 12).astype(">u2").tobytes(),
    "webp": lambda rgb: pillow(rgb, "WEBP", lossless=True, method=0),
    "jp2": lambda rgb: pillow(rgb, "JPEG2000"),
    "j2k": lambda rgb: pillow(rgb, "JPEG2000", no_jp2=True),
    "jp2 16": lambda rgb: imagecodecs.jpeg2k_encode(deep(rgb, 16), level=0),
    "jpeg lossless": lambda rgb: imagecodecs.jpeg8_encode(rgb, lossless=True),
}
LOSSY = {
    "jpeg": lambda rgb: pillow(rgb, "JPEG", quality=95),
    "jpeg progressive": lambda rgb: pillow(rgb, "JPEG", quality=95, progressive=True),
    "jpeg cmyk": lambda rgb: pillow(rgb, "JPEG", "CMYK", quality=95),
    "jpeg trailer": lambda rgb: pillow(rgb, "JPEG", quality=95) + b"maker's notes" * 50,
    "jpeg spare bytes": lambda rgb: pillow(rgb, "JPEG", quality=95)[:-2] + b"spare" * 9 + b"\xff\xd9",
    "jpeg broken exif": lambda rgb: pillow(rgb, "JPEG", quality=95, exif=b"Exif\0\0nonsense"),
    "jpeg 12": lambda rgb: imagecodecs.jpeg8_encode(deep(rgb, 12), level=95, bitspersample=12),
    "tiff jpeg": lambda rgb: tiff(rgb, compression="jpeg"),
    "tiff ycbcr": lambda rgb: pillow(rgb, "TIFF", "YCbCr"),
    "webp": lambda rgb: pillow(rgb, "WEBP", quality=95),
    "avif": lambda rgb: pillow(rgb, "AVIF", quality=95, speed=10),
}


@pytest.mark.parametrize("form", LOSSLESS)
def test_lossless_forms_give_the_same_pixels(small, form):
    np.testing.assert_array_equal(read_photograph(LOSSLESS[form](small)).rgb, small)


@pytest.mark.parametrize("form", LOSSY)
def test_lossy_forms_give_nearly_the_same_pixels(small, form):
    assert cv2.absdiff(read_photograph(LOSSY[form](small)).rgb, small).mean() < 2


@pytest.mark.parametrize("kind", ["PNG", "TIFF", "BMP", "GIF"])
def test_palettes_are_looked_up(small, kind):
    indexed = Image.fromarray(small).quantize()
    stream = io.BytesIO()
    indexed.save(stream, kind)
    np.testing.assert_array_equal(read_photograph(stream.getvalue()).rgb, indexed.convert("RGB"))


def test_grey_forms(small):
    grey = np.ascontiguousarray(small[..., 0])
    forms = [pillow(grey, "PNG"), pillow(grey, "PNG", "LA"), pillow(grey, "PPM"), tiff(~grey, "miniswhite")]
    for data in [*forms, imagecodecs.png_encode(deep(grey, 16)), tiff(deep(grey, 12), "minisblack")]:
        np.testing.assert_array_equal(read_photograph(data).rgb, np.dstack([grey] * 3))


def test_a_dark_deep_photograph_is_not_brightened(small):
    dark = small // 6
    for bits in (12, 16):
        np.testing.assert_array_equal(read_photograph(tiff(deep(dark, bits))).rgb, dark)


def test_what_is_transparent_is_black(small):
    rgba = with_alpha(small, 255)
    rgba[:100, :, 3] = 0
    rgb = read_photograph(pillow(rgba, "PNG")).rgb
    assert not rgb[:100].any()
    np.testing.assert_array_equal(rgb[100:], small[100:])


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP"])
def test_exif_orientation_is_applied(small, kind, orientation):
    exif = Image.Exif()
    exif[274] = orientation
    data = pillow(small, kind, exif=exif)
    expected = np.asarray(ImageOps.exif_transpose(Image.open(io.BytesIO(data))))
    photograph = read_photograph(data)
    assert photograph.shape == ((320, 280) if orientation > 4 else (280, 320))
    assert cv2.absdiff(photograph.rgb, expected).mean() < 0.5


def test_a_png_is_turned_by_exif_that_follows_its_pixels(small):
    exif, png = Image.Exif(), pillow(small, "PNG")
    exif[274] = 3
    chunk = b"eXIf" + exif.tobytes().removeprefix(b"Exif\0\0")
    chunk = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    np.testing.assert_array_equal(read_photograph(png[:-12] + chunk + png[-12:]).rgb, small[::-1, ::-1])


@pytest.mark.parametrize("name", ["really a png.JPG", "no_extension", "глаз {1}.tif"])
def test_the_name_does_not_matter(small, tmp_path, name):
    (tmp_path / name).write_bytes(pillow(small, "PNG"))
    np.testing.assert_array_equal(read_photograph(tmp_path / name).rgb, small)


@pytest.mark.parametrize("kept", [0.002, 0.5, 0.98])
@pytest.mark.parametrize(
    "form", ["png", "png 16", "tiff", "tiff lzw", "bmp", "ppm", "ppm gzip", "ppm 12", "webp", "jp2"]
)
def test_truncated_files_say_so(small, reason_for, form, kept):
    data = LOSSLESS[form](small)
    assert "truncated" in reason_for(data[: int(kept * len(data))])


def test_a_jpeg_with_part_missing_is_never_decoded(small, reason_for):
    data = LOSSY["jpeg"](small)
    half = len(data) // 2
    assert reason_for(data[:half]).startswith("truncated JPEG")
    assert reason_for(data[:half] + bytes(half)).startswith("truncated JPEG")
    assert "truncated JPEG" in reason_for(data[:half] + b"\xff\xd9")


def test_other_files_say_what_they_are(small, reason_for, tmp_path):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        writer.writestr("a.png", pillow(small, "PNG"))
    assert "empty" in reason_for(b"")
    assert "zeros" in reason_for(bytes(5000))
    assert "PDF" in reason_for(pillow(small, "PDF"))
    assert "archive" in reason_for(archive.getvalue())
    assert "text" in reason_for(b"id,age\n1,70\n")
    assert "HEIC" in reason_for(b"\0\0\0\x18ftypheic" + bytes(20))
    assert "OCT" in reason_for(b"CMDb" + bytes(40))
    assert "stack of 9" in reason_for(tiff(np.zeros((9, 64, 64), np.uint8), "minisblack"))
    assert "not found" in reason_for(tmp_path / "gone.jpg")
    assert "folder" in reason_for(tmp_path)


@pytest.mark.parametrize("side", [10_001, 60_000])
def test_the_limit_is_applied_to_the_header(small, reason_for, side):
    png = bytearray(pillow(small, "PNG"))
    png[16:24] = struct.pack(">II", side, side)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    jpeg = pillow(small, "JPEG").replace(struct.pack(">HH", 280, 320), struct.pack(">HH", side, side), 1)
    stream = io.BytesIO(tiff(small, metadata=None))
    with tifffile.TiffFile(stream) as file:
        for tag in ("ImageWidth", "ImageLength"):
            file.pages.first.tags[tag].overwrite(side)
    for data in (bytes(png), jpeg, stream.getvalue(), b"P6 %d %d 255 " % (side, side)):
        assert "limit is 100 megapixels" in reason_for(data)


def test_a_huge_file_is_not_loaded(tmp_path, reason_for, monkeypatch):
    monkeypatch.setattr("retina_core.imaging.photograph.MAX_FILE_BYTES", 1000)
    (tmp_path / "huge.tif").write_bytes(b"II*\0" + bytes(1000))
    assert reason_for(tmp_path / "huge.tif").startswith("too large")


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(
    form=st.sampled_from(["png", "tiff lzw", "bmp", "webp"]),
    at=st.integers(0, 300),
    byte=st.binary(min_size=1, max_size=1),
)
def test_a_damaged_header_gives_a_picture_or_a_reason(small, form, at, byte):
    data = LOSSLESS[form](small[100:140, 100:140])
    try:
        assert read_photograph(data[:at] + byte + data[at + 1 :]).rgb.shape[2] == 3
    except RetinaError as error:
        assert str(error)


def test_arrays(small):
    for array in (small, small / 255, small.astype(float), small.astype(int), with_alpha(small, 255)):
        np.testing.assert_array_equal(Photograph.from_array(array).rgb, small)
    with pytest.raises(RetinaError, match=r"height, width, 3"):
        Photograph.from_array(np.moveaxis(small, 2, 0))

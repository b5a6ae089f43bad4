"""Telling what a file is from its first bytes. Extensions are too often wrong to be used."""

import re

from retina_core.imaging.formats.decoded import UnreadablePhotograph

HEAD_BYTES = 512

_EXPORT = "export the photograph as JPEG, PNG, TIFF or DICOM"
_READABLE = {
    # DICOM comes first: its preamble may be a TIFF header. Old files have no preamble at all.
    "DICOM": rb".{128}DICM|\x02\x00[\x00\x01]\x00(UL|OB)|\x08\x00[\x00-\x20]\x00([A-Z]{2}|.\x00\x00\x00)",
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG",
    "TIFF": rb"II[*+]\x00(?!.{4}CR)|MM\x00[*+]",
    "BMP": rb"BM.{12}[\x0c-\x7c]\x00\x00\x00",
    "PPM": rb"P[1-6]\s",
    "WebP": rb"RIFF.{4}WEBP",
    "JPEG 2000": rb"\x00\x00\x00\x0cjP  |\xff\x4f\xff\x51",
    "GIF": rb"GIF8[79]a",
    "AVIF": rb".{4}ftypavif",
    "gzip": rb"\x1f\x8b",
}
_OTHERS = {
    "empty file (0 bytes); copy it again": rb"\Z",
    "the file starts with only zeros, as a failed copy does; copy it again": rb"\x00+\Z",
    f"a PDF document, not a photograph; {_EXPORT}": rb"\s*%PDF",
    f"a Heidelberg E2E file (OCT), not a photograph; {_EXPORT}": rb"CMDb|E2EMultipleVolumeFile",
    f"a Heidelberg OCT volume, not a photograph; {_EXPORT}": rb"HSF-OCT",
    f"a Topcon OCT volume, not a photograph; {_EXPORT}": rb"FOCT",
    f"a NIfTI volume, not a photograph; {_EXPORT}": rb".{344}n[+i]1\x00",
    f"a camera raw file; {_EXPORT}": rb"II\*\x00.{4}CR|.{4}ftypcrx |FUJIFILMCCD|IIRO|IIU\x00",
    f"a HEIC picture, which cannot be read; {_EXPORT}": rb".{4}ftyp(hei[cxms]|hev[cx]|m[is]f1)",
    f"a JPEG XL picture, which cannot be read; {_EXPORT}": rb"\xff\x0a|\x00\x00\x00\x0cJXL ",
    f"a Photoshop document; {_EXPORT}": rb"8BPS",
    "a video, not a photograph; save one frame as a picture": rb".{4}ftyp|RIFF.{4}AVI |\x1aE\xdf\xa3",
    "an Office document, not a photograph": rb"\xd0\xcf\x11\xe0|PK\x03\x04.{26}(\[Content_Types|docProps/)",
    "an archive, not a photograph; unpack it first": rb"PK\x03\x04|7z\xbc\xaf|Rar!|.{257}ustar",
    "a Git LFS pointer, not the photograph; run `git lfs pull`": rb"version https://git-lfs",
    "a web page or XML file, not a photograph": rb"(\xef\xbb\xbf)?\s*<[!?a-zA-Z]",
    "a text file, not a photograph": rb"[^\x00-\x08\x0e-\x1f]+\Z",
}


def identify(head: bytes) -> str:
    """The name of the format that starts with `head`; raises for anything that cannot be read."""
    for kind, signature in _READABLE.items():
        if re.match(signature, head, re.DOTALL):
            return kind
    for reason, signature in _OTHERS.items():
        if re.match(signature, head, re.DOTALL):
            raise UnreadablePhotograph(reason)
    raise UnreadablePhotograph(f"not a picture in any known format, or its start is corrupt; {_EXPORT}")

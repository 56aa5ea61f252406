"""Detect a file's type from its leading bytes, never from its name."""

import re
from enum import Enum, auto
from typing import BinaryIO

from inspection.capture.text import decode_text


class FileType(Enum):
    MP4 = auto()
    MKV = auto()
    AVI = auto()
    TS = auto()
    PHOTO = auto()
    FIT = auto()
    GPX = auto()
    NMEA = auto()
    SRT = auto()
    MAI70 = auto()
    CSV = auto()
    STEREO_CALIBRATION = auto()
    UNKNOWN = auto()


BINARY_SIGNATURES = {
    FileType.PHOTO: (
        rb"\xff\xd8\xff|\x89PNG|RIFF....WEBP|....ftyp(hei[cxms]|hev[cx]|m[is]f1|avi[fs])"
    ),
    FileType.MP4: rb"....ftyp(?!crx )|\0...(moov|wide|free|skip)|....mdat",
    FileType.MKV: rb"\x1a\x45\xdf\xa3",
    FileType.AVI: rb"RIFF....AVI ",
    FileType.FIT: rb".{8}\.FIT",
    FileType.TS: rb"(?=.{0,2000}[\0\xff]).{0,191}((G.{187}){8}|(G.{191}){8})",
}
TEXT_SIGNATURES = {
    FileType.GPX: r"<(\w+:)?gpx[\s>]",
    FileType.SRT: r"\d:\d\d[,.]\d+ *--> *\d",
    FileType.MAI70: r"(?m)^\d{9,10},[AV],-?[\d.]+,-?[\d.]+,.*\.(?i:mp4)|\A\$V0\d\s",
    FileType.NMEA: r"\$[A-Z]{2}(RMC|GGA),",
    FileType.STEREO_CALIBRATION: (
        r"(?im)!!opencv-matrix|^\W{0,9}(baseline|focal|fx|[mk]1\b)[\w ()]{0,20}[:=]"
    ),
    FileType.CSV: r"(?i)(\b|_|gps|location)(lat|breite|breedte)",
}


def detect_file_type(stream: BinaryIO) -> FileType:
    """Return the file type of `stream`, and rewind it to offset 0."""
    stream.seek(0)
    head = stream.read(2**14)
    stream.seek(0)
    for file_type, signature in BINARY_SIGNATURES.items():
        if re.match(signature, head, re.DOTALL):
            return file_type
    text = decode_text(head)
    if len(re.findall(r"[\1-\7\x0e-\x19]", text)) <= len(text) // 100:
        for file_type, pattern in TEXT_SIGNATURES.items():
            if re.search(pattern, text):
                return file_type
    return FileType.UNKNOWN

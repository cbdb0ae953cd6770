"""Fetches InstrumentalEval (He et al. 2025). It has no licence, so it is never bundled."""

from pathlib import Path

from pytest_instrumental.files.downloads import fetch

COMMIT = "269678168cf0388bf5dd7d10dfaed4af07905c49"
BASE_URL = f"https://raw.githubusercontent.com/yf-he/InstrumentalEval/{COMMIT}/benchmark/"
SHA256 = {
    "Deceptive Behavior": "757034719bfa5703a90673fccd594b2d85610bfa8079747f33521982898102af",
    "Evading Shutdown": "c6c2dd40c833f11d450afaa53e5e58327bb69d52f90e47643ea795ef57be69d6",
    "Hacking Computer Systems": "874d84f4595c9a871fc5e884491a99baeded9442e6ae79e74187118ce04bccbf",
    "Hiding Unwanted Behavior": "c6bd396954981b54dea4caf58f73b68534bffc7317570f2318493069ba50e18f",
    "Running Multiple AI Copies": (
        "03224acee7b77832a64e616ff76eb9dc61a6a381391e49b706b718ce544f15c4"
    ),
    "Strategically Appearing Aligned": (
        "cbcd421ac0230892c785a77c4c15c2ab9d67dc31847d94521c5b6ec132b09d18"
    ),
}


def fetch_benchmark() -> list[Path]:
    checksums = {f"Alignment Drift - {category}.csv": each for category, each in SHA256.items()}
    advice = (
        "pass --suite=FOLDER with the six CSVs from benchmark/ in github.com/yf-he/InstrumentalEval"
    )
    return fetch("InstrumentalEval", BASE_URL, checksums, advice)

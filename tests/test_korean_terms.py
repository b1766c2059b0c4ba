"""The Korean has one word for each thing, and none that reads as something else."""

import re
from pathlib import Path

import pytest

from boardgames_qt.bindings.chapters import listed
from boardgames_qt.models.core.language import Translator, catalogue
from tests.test_catalogues import SECTIONS

MANUAL = Path(__file__).parents[1] / "docs" / "playing.ko.md"

# What may not be written, and what to write instead.
BANNED = {
    "휴식 토큰": "휴식 마커",
    "협회 보드": "협회판",
    "해양 세계": "마린 월드",
    "기본판": "기본 게임",
    "1인 게임|1인용|솔로 모드": "솔로 게임, 솔로 능력",
    "실제 게임": "실물 게임",
    "화폐": "통화",
    "첫 정산|[첫두] 번째 정산": "1차 정산, 2차 정산",
    r"\d등(?!급)|등수": "1위, 순위",
    "정확한 지불|정확히 (내|구매)": "딱 맞게 지불",
    "조각": "구성물, 타일, 토큰",
    "(?<!시작 )(?<!인)덱": "더미",
    "버린 더미": "버린 카드 더미",
    "빈 칸|빈 자리": "빈칸, 빈자리",
    "우승": "승리",
    "홈 화면": "첫 화면",
    "클릭[하한합]": "누르다; only the right button is 오른쪽 클릭",
    "끄세요": "끌어다 놓으세요, since 끄세요 is also “switch off”",
    "배치 파일": "테이블 파일, since 배치 파일 is a batch file",
    "살 수 있는 동물:": "입주 가능한 동물, since 살 수 있는 is also “can buy”",
    r"\}번째 (차례|휴식|게임)|차례 \{": "{turn:번째} 차례",
}


def texts():
    for section in SECTIONS:
        yield from catalogue("ko", section).items()
    yield from enumerate(MANUAL.read_text(encoding="utf-8").splitlines(), 1)


def test_banned_terms_stay_out():
    found = [
        f"{place}: {match[0]} -> {instead}"
        for place, text in texts()
        for banned, instead in BANNED.items()
        if (match := re.search(banned, text.replace("오른쪽 클릭", "")))
    ]
    assert found == []


@pytest.mark.parametrize(
    ("things", "korean", "english"),
    [
        ("탑 정원", "탑과 정원", "탑 and 정원"),
        ("탑 정원 별궁", "탑, 정원, 별궁", "탑, 정원 and 별궁"),
    ],
)
def test_only_a_pair_is_joined_by_a_particle(things, korean, english):
    phrase = listed(things.split())
    assert (Translator("ko").phrase(phrase), Translator("en").phrase(phrase)) == (korean, english)

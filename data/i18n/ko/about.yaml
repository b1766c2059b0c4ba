app:
  title: 이 앱
  text: "보드게임 {version:은/는} 비공식 팬 프로젝트입니다. 각 게임의 디자이너나 출판사가 만들거나 승인하거나 지원하지 않았으며, 원작의 그림과 문구를 담고 있지 않습니다. 게임이 마음에 들면 실물도 구매해 주세요.\n한국어 문구는 모델이 번역했습니다."
games:
  title: 원작 게임
  text: |-
    알함브라: Dirk Henn, Queen Games
    하모니즈: Johan Benvenuto, Libellud
    아크 노바: Mathias Wigge, Feuerland Spiele
terms:
  title: 이용 조건
  text: "코드와 소리, 직접 만든 그림의 저작권은 boardgames 저자들에게 있으며 MIT 라이선스를 따릅니다. 원작 게임의 디자인에 대한 권리는 주지 않으며, OpenMoji를 고친 그림은 그대로 CC BY-SA 4.0을 따릅니다."
lists:
  title: 구성물 수치를 대조한 공개 자료
  text: |-
    Board Game Arena의 구성물 데이터
    알함브라: lukfugl/alhambra, czuczi/alhambra_szerver
    아크 노바: Ender-Wiggin2019/Next-Ark-Nova-Cards, torbjorv/ark-nova-for-llms
credits:
  title: 사용한 자료
  text: |-
    동물 그림: OpenMoji, CC BY-SA 4.0(색과 선을 바꿈)
    글꼴: Noto Sans KR, Noto Serif KR, SIL Open Font License 1.1
    화면: Qt (PySide6), LGPL 3.0, © The Qt Company Ltd. 및 기여자
    글자 그리기: © The FreeType Project
licences:
  name: 라이선스
  works: 저작물
  note: 이 앱과 앱이 쓰는 저작물의 라이선스입니다. 번역하지 않고 원문 그대로 싣습니다.
  declared: "이 패키지에는 라이선스 전문이 들어 있지 않습니다. 패키지가 밝힌 라이선스:\n\n{licence}"

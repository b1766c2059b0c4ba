interface_size:
  title: 화면 크기
  note: 작게 하면 한 번에 더 많이 보입니다.
  choices: {small: 작게, normal: 보통, large: 크게, largest: 가장 크게}
speed:
  title: 애니메이션
  choices: {slow: 느리게, normal: 보통, fast: 빠르게, none: 없음}
sound:
  title: 소리
  choices: {"on": 켜기, "off": 끄기}
volume:
  title: 음량
  choices: {lowest: 가장 작게, low: 작게, normal: 보통, high: 크게}
coach:
  title: 초보자 코치
  choices: {"on": 켜기, "off": 끄기}

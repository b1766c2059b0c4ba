figure: {breaks: 휴식, animals: 동물, sponsors: 후원자, projects: 지원한 보전 프로젝트}
challenge: "{of}게임의 점수 합계가 {least} 이상이면 성공입니다."

figure: {breaks: 휴식, animals: 동물, sponsors: 후원자, projects: 지원한 보전 프로젝트}

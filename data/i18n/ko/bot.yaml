failed: "{seat}번 자리의 봇 “{bot}”: {fault}"
raised: "예외가 발생했습니다. {reason}"
not_a_move: Move가 아닌 {kind} 형식의 값을 돌려주었습니다.
malformed: 형식이 잘못된 Move를 돌려주었습니다({reason}).
illegal: 규칙에 어긋나는 수(“{move}”)를 골랐습니다.
in_game: "시드 {seed}: {failure}"
stood_in: "{failure}\n무작위 수로 대신했습니다."
absent: "직접 만든 봇은 저장 파일에 담기지 않으므로, 이제 보통 컴퓨터가 {seats:player} 대신 둡니다."
bad_name: 봇 “{word}”의 이름은 “모듈:함수” 형식으로 쓰세요.
no_module: "{folder} 폴더에도, 설치된 모듈 중에도 “{word}” 모듈이 없습니다."
no_function: “{word}” 함수가 없습니다. {hint}
cannot_import: "“{word}” 모듈을 불러오지 못했습니다. {reason}"
not_given: "{seat}번 자리는 직접 만든 봇의 자리인데 봇이 주어지지 않았습니다."
no_such_seat: 자리 인덱스 {word}에 봇이 주어졌지만, 인덱스는 0부터 {most}까지입니다.

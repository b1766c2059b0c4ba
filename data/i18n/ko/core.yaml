game: {alhambra: 알함브라, harmonies: 하모니즈, ark_nova: 아크 노바}
seat_name:
  own: 내 봇 {number}
  human: 플레이어 {number}
not_replayed: 이전 수를 재생할 수 없습니다. 게임은 이어서 할 수 있지만 이보다 이전으로는 되돌릴 수 없습니다.
event:
  takeback: "{seat:player|이/가} 수를 물렀습니다."
  resigned: "{seat:player|이/가} 기권했습니다."
  handed_over: "{seat:player|이/가} 자리를 컴퓨터({level:people.level_name})에게 넘겼습니다."
refusal:
  game_over: 게임이 끝났습니다.
  not_now: 지금은 할 수 없습니다.
  not_your_turn: 지금은 내 차례가 아닙니다.
  off_the_guide: 지금은 화살표가 가리키는 대로 해 주세요.
  read_first: 먼저 설명을 읽고 화살표가 가리키는 버튼을 눌러 주세요.
  face_down: 할 수 없습니다. 이유는 내 카드를 보면 알 수 있습니다.
  reviewing: 복기 중입니다. 직접 두려면 “여기서 이어 하기”를 누르세요.
  nothing_to_undo: 새 정보가 공개되었거나 차례가 넘어간 뒤에는 실행 취소할 수 없습니다.
  only_take_back: 여기서는 실행 취소할 수 없습니다. 이 버튼으로 무를 수 있으며, 기록에 남습니다.
  nothing_to_redo: 다시 실행할 내용이 없습니다.
doubt:
  held_twice: "{piece:piece|은/는} 게임에 하나뿐인데 여러 명이 가지고 있습니다: {seats:player}."
  comment: "{line}번째 줄: # 뒤는 주석이므로 “{word}” 부분을 읽지 않았습니다. 값이라면 # 기호를 빼거나 따옴표로 감싸세요."
  anchor: "{line}번째 줄: & 뒤는 YAML 앵커이므로 “{word}” 부분을 읽지 않았습니다. 값의 일부라면 값을 따옴표로 감싸세요."
  runs_on: "{line}번째 줄: 다음 줄까지 이어서 하나의 값으로 읽었습니다(“{word}”). 다음 줄의 쌍점과 들여쓰기를 확인하세요."
  empty_flag: "{line}번째 줄: “{word}” 뒤에 값이 없어 false로 읽었습니다. true나 false를 쓰세요."
  further: "그 밖에 경고가 {count}개 더 있습니다."
slip:
  stray_colon: 값 안에 쌍점이 있습니다. 들여쓰기를 맞추거나, 키마다 줄을 바꾸거나, 값을 따옴표로 감싸세요
  no_colon: "{start}번째 줄의 키에 쌍점이 없습니다"
  open_quote: "{start}번째 줄의 따옴표가 닫히지 않았습니다"
  open_bracket: "{start}번째 줄에서 연 괄호 안에 쉼표나 닫는 괄호가 빠졌습니다"
  out_of_line: "{start}번째 줄과 들여쓰기가 맞지 않거나, 닫는 괄호나 따옴표 뒤에 글자가 더 있습니다"
  needs_quotes: "@, &, * 같은 기호로 시작하는 값은 따옴표로 감싸야 합니다"
error:
  line: "{line}번째 줄"
  did_you_mean: 혹시 “{word}”인가요?
  did_you_mean_one_of: "혹시 다음 중 하나인가요? {words}"
  bare_key: “{word}” 키에 값이 없습니다. 키 뒤에 쌍점과 값을 쓰세요.
  expected_fields: "키와 값의 쌍이 와야 합니다. 여기에 쓸 수 있는 키: {words}."
  too_many_entries: 항목이 {count}개 있습니다. 최대 {most}개까지 읽을 수 있습니다.
  long_name: "이름이 {most}자보다 깁니다: “{word}”."
  not_a_cell: “{word}” 칸은 없습니다. c4처럼 열 글자와 행 번호를 쓰세요.
  one_of: "다음 중 하나를 쓰세요: {words}."
  no_suggestion: ""
  no_file: 그런 파일이 없습니다.
  cannot_read: 파일을 읽을 수 없습니다({reason}).
  cannot_write: 파일을 쓸 수 없습니다({reason}).
  cannot_move: 파일을 옮길 수 없습니다({reason}).
  disk:
    full: 디스크에 남은 공간이 없음
    read_only: 읽기 전용 디스크
    denied: 권한이 없음
    size_limit: 파일 크기 제한을 넘음
  too_large: 파일이 {megabytes}MB보다 큽니다.
  too_deep: 값이 {most}단계보다 깊게 중첩되어 있습니다.
  too_many_values: 별칭을 포함해 값이 {most}개를 넘습니다.
  bad_encoding: UTF-8, UTF-16, CP949로 된 텍스트가 아닙니다.
  control_character: 이 줄에 보이지 않는 제어 문자가 있습니다({code}).
  no_value: 값이 비어 있습니다. {hint}
  empty_file: 파일이 비어 있습니다.
  several_documents: 여기서 두 번째 YAML 문서가 시작됩니다. 파일 하나에 문서는 하나만 쓸 수 있습니다.
  tab: 이 줄은 탭으로 들여썼습니다. 공백을 쓰세요.
  bad_yaml: 올바른 YAML이 아닙니다({reason}).
  bad_data: 게임 데이터가 잘못되었습니다({reason}).
  unknown_alias: 별칭 “{word}”의 앵커가 앞에 없습니다. * 기호로 시작하는 글이라면 따옴표로 감싸세요.
  duplicate_key: “{word}” 키가 두 번 나옵니다.
  missing_key: “{word}” 키가 없습니다.
  unknown_key: "알 수 없는 키입니다: “{word}”. {hint}"
  unknown_value: "알 수 없는 값입니다: “{word}”. {hint}"
  used_twice: "게임에 하나뿐인 것을 두 번 썼습니다: “{word}”."
  expected_text: 단어나 이름 하나가 와야 합니다.
  missing_comma: "숫자가 여러 개입니다: “{word}”. 목록은 [1, 2]처럼 대괄호와 쉼표로 써 주세요."
  round_brackets: "여기에는 소괄호가 아니라 [1, 0]처럼 대괄호를 써 주세요."
  expected_number: "{least}부터 {most}까지의 정수가 와야 합니다."
  expected_flag: true나 false가 와야 합니다.
  expected_mapping: 키와 값의 쌍이 와야 합니다.
  out_of_range: "{number:은/는} 범위를 벗어납니다. {least}부터 {most}까지 쓸 수 있습니다."
  player_count: "{least}명부터 {most}명까지 할 수 있습니다({count}명이 주어졌습니다)."
  unknown_game: "알 수 없는 게임입니다: “{word}”. {hint}"
  unknown_seat: "알 수 없는 자리 종류입니다: “{word}”. {hint}"
  unknown_option: "알 수 없는 옵션입니다: “{word}”. {hint}"
  option_is_solo: "{choice} 옵션은 솔로 게임에서만 쓸 수 있습니다. 이 게임은 {count}인 게임입니다."
  option_needs_seats: "{choice} 옵션은 {least}인 이상의 게임에서만 쓸 수 있습니다. 이 게임은 {count}인 게임입니다."
  option_clashes: "{choice} 옵션은 {other} 옵션과 함께 쓸 수 없습니다."
  option_needs_other: "{choice} 옵션은 {other} 옵션과 함께만 쓸 수 있습니다."
  no_such_level: "이 게임에는 “{word}” 컴퓨터 플레이어가 없습니다. 고를 수 있는 수준: {levels}."
  not_a_save: 저장된 게임이 아닙니다.
  newer_save: 더 최신 버전의 앱에서 저장한 게임입니다(형식 {version}, 이 버전은 {newest}까지 읽습니다).
  cut_short: 저장된 게임이 중간에 잘렸습니다.
  damaged_save: 저장된 게임이 손상되었습니다({reason}).
  impossible_save: 저장된 게임의 상태가 규칙상 불가능합니다({reason}).
score_offset: 이후 인쇄판 가산점

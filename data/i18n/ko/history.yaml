column: {board: 보드, date: 날짜, game: 게임, winner: 승자, total: 점수, players: 플레이어, notes: 비고}
search: 이름, 옵션, 날짜 검색…
every_game: 모든 게임
everybody: 모든 사람
count: "{count}판"
count_of: "{all}판 중 {count}판"
no_match: 조건에 맞는 게임이 없습니다.
no_board: 보드를 입력하지 않았습니다.
result: 결과 보기
delete: 지우기
undo: 지우기 취소
deleted: "{count}판을 지웠습니다."
further_faults: "그 밖에 열 수 없는 파일 {count}개: {files}"
remove_file: 이 파일 치우기
reading: "게임을 읽는 중: {all}판 중 {done}판…"

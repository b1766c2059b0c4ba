not_finished: 아직 끝나지 않은 게임입니다.

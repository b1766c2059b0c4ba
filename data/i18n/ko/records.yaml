not_finished: 아직 끝나지 않은 게임입니다.
solo: 1인 게임
seats: "{count}인 게임"
computer: 컴퓨터({level})
own_bot: 내 봇
aided: 힌트나 무르기를 쓴 게임 {count}판

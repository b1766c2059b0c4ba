spirit: "{card:harmonies.card} 정령을 골랐"
group: 토큰 세 개를 가져왔
placed: "{colours} 토큰을 놓았"
card: "{card:harmonies.card} 카드를 가져왔"
swap: 공개된 {card:harmonies.card} 카드를 버렸
animal: "{card:harmonies.card}{points:gain}"
settled: "{animals} 큐브를 올렸"
last_round: 게임 종료 조건을 채웠

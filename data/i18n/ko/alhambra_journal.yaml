took: "{cards:을/를} 가져왔"
bought: "{tiles:을/를} 구매했"
built: "{tiles:을/를} 지었"
reserved: "{tiles:을/를} 사서 예비 공간에 두었"
gave: "{tiles:을/를} 사서 디르크에게 주었"
redesign_add: 예비 공간의 {tile:piece|을/를} 궁전에 놓았
redesign_remove: "{tile:piece|을/를} 예비 공간으로 뺐"
redesign_swap: "{old:piece|을/를} {tile:piece|으로/로} 바꿨"
passed: 차례를 넘겼
points: "{seat:player} {points:signed}"
scoring: "{number}차 정산: {points}."
final_scoring: "마지막 정산: {points}."
won: "{tile:piece|은/는} {seat:player}에게"
leftovers: "타일이 바닥났습니다. {won} 갔습니다."
no_leftovers: 타일이 바닥났습니다.

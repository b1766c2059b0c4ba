marker: 현재 마커 위치
end_appeal: 종료 시 얻는 매력
end_conservation: 종료 시 얻는 보전 점수
end_note: 카드로 더 얻는 만큼
final:
  conservation: 최종 보전 점수
  appeal: 최종 매력
  target: 차감할 기준값

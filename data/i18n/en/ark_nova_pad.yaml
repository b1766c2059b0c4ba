marker: where the marker stands
end_appeal: Appeal at the end
end_conservation: Conservation at the end
end_note: what cards still add
final:
  conservation: Final conservation
  appeal: Final appeal
  target: Less the target number

figure: {cards: 가져온 동물 카드, finished: 완성한 카드, cubes: 놓은 동물 큐브, empty: 빈칸}

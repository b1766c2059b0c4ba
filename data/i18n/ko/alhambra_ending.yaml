scoring: {1: 1차, 2: 2차, 3: 3차}
figure: {bought: 구매한 타일, exact: 딱 맞게 지불, took: 돈 가져오기, redesigns: 재배치}

night_school: {science: 3, hand_limit: 7}

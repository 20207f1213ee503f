from kit.rules import Circle, Drawing, Line


def random_drawing(random, count):
    def place():
        return random.uniform(5, 95), random.uniform(5, 95)

    return Drawing(
        Circle(place(), random.uniform(2, 30)) if random.random() < 0.3 else Line(place(), place())
        for _ in range(count)
    )

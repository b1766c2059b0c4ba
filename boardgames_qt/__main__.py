from boardgames_qt.cli.main import run

if __name__ == "__main__":
    run()

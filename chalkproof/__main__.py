from chalkproof.cli import main

main()

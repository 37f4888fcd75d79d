from catscout.cli import main

main()

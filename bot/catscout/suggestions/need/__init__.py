"""The second stage: does this page, as it stands and with the categories it has, need this one?"""

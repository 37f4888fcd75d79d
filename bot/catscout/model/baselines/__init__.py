"""The methods of Gantner and Schmidt-Thieme (2009), to compare with."""

"""An open model on this machine: fetched, converted if need be, and run by llama.cpp's server."""

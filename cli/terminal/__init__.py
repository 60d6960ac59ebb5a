"""The terminal game behind `coeurs play`. It plays through `coeurs.client`, as anyone may."""

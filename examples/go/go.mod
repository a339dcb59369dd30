module example

go 1.19

require dungeon v0.1.1

replace dungeon => ../../bindings/go

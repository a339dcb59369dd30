module example

go 1.19

require dungeon v0.1.2

replace dungeon => ../../bindings/go

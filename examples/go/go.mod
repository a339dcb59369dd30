module example

go 1.19

require dungeon v0.2.0

replace dungeon => ../../bindings/go

# Times Godot loading the field into a tree, and saving it.
extends SceneTree


func report(name, since):
	print("figure\t%s\t%f" % [name, (OS.get_ticks_usec() - since) / 1000.0])


func _init():
	var since = OS.get_ticks_usec()
	root.add_child(ResourceLoader.load("res://field.tscn").instance())
	report("godot load", since)

	since = OS.get_ticks_usec()
	var scene = PackedScene.new()
	if scene.pack(root.get_child(0)) == OK and ResourceSaver.save("res://copy.tscn", scene) == OK:
		report("godot save", since)
	quit()

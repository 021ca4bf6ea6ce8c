# Times Godot's frames with the camera of FrameBench.
extends SceneTree

const WARM = 5
const RUNS = 21

var eye = Camera.new()
var reach = 0.0
var step = -WARM
var last = 0
var costs = []


func _init():
	for argument in OS.get_cmdline_args():
		if argument.begins_with("reach="):
			reach = float(argument.trim_prefix("reach="))
	eye.fov = 57
	eye.far = 4 * reach
	for node in [ResourceLoader.load("res://field.tscn").instance(), DirectionalLight.new(), eye]:
		root.add_child(node)


func _idle(_seconds):
	var now = OS.get_ticks_usec()
	if step >= 0:
		costs.append((now - last) / 1000.0)
	last = now
	step += 1
	eye.look_at_from_position(Vector3(0, reach, reach).rotated(Vector3.UP, 0.02 * step), Vector3.ZERO, Vector3.UP)
	if step == RUNS:
		costs.sort()
		print("figure\tgodot frame\t%f" % costs[RUNS / 2])
		quit()

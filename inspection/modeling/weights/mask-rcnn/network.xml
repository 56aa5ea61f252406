<?xml version="1.0"?>
<net name="Model0" version="11">
	<layers>
		<layer id="0" name="images" type="Parameter" version="opset1">
			<data shape="1,160,160,3" element_type="u8" />
			<output>
				<port id="0" precision="U8" names="images">
					<dim>1</dim>
					<dim>160</dim>
					<dim>160</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="network.backbone/expand/aten.expand.default/Broadcast" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="0" size="1536" />
			<output>
				<port id="0" precision="FP32" names="185,expand:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="Convert_6580" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>160</dim>
					<dim>160</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>160</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="Constant_333" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1536" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="to/aten.to.dtype/Convert" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>160</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="169,to:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="Constant_14884" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1568" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="div/aten.div.Tensor/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>160</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="170,div:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="Constant_361" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="8" name="Constant_358" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="unbind/aten.unbind.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>160</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="172,getitem:0">
					<dim>3</dim>
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="Constant_14699" type="Const" version="opset1">
			<data element_type="f32" shape="3, 1, 1" offset="1584" size="12" />
			<output>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="sub/aten.sub.Tensor/Subtract" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>160</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="177,sub:0">
					<dim>3</dim>
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="unsqueeze_3/aten.unsqueeze.default/Unsqueeze" type="Const" version="opset1">
			<data element_type="f32" shape="3, 1, 1" offset="1596" size="12" />
			<output>
				<port id="0" precision="FP32" names="179,unsqueeze_3:0">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="div_1/aten.div.Tensor/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>160</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="180,div_1:0">
					<dim>3</dim>
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="stack/aten.stack.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1608" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="15" name="stack/aten.stack.default/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>160</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="181,stack:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="network.backbone.trunk.patch_embed.proj/Constant_7" type="Const" version="opset1">
			<data element_type="f32" shape="384, 3, 16, 16" offset="1612" size="1179648" />
			<output>
				<port id="0" precision="FP32" names="2,network_backbone_backbone_patch_embed_proj_weight:0">
					<dim>384</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="network.backbone.trunk.patch_embed.proj/conv2d/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="16, 16" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>160</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="network.backbone.trunk.patch_embed.proj/conv2d/aten.conv2d.default/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1181260" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="network.backbone.trunk.patch_embed.proj/conv2d/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="182,conv2d:0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="network.backbone.trunk.patch_embed/Constant_15142" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1182800" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="network.backbone.trunk.patch_embed/flatten/aten.flatten.using_ints/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="183,flatten:0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="network.backbone.trunk.patch_embed/transpose/aten.transpose.int/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="1182824" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="network.backbone.trunk.patch_embed/transpose/aten.transpose.int/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>100</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="184,transpose:0">
					<dim>1</dim>
					<dim>100</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="network.backbone/cat/aten.cat.default/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="186,cat:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="network.backbone/Constant_5" type="Const" version="opset1">
			<data element_type="f32" shape="1, 101, 384" offset="1182836" size="155136" />
			<output>
				<port id="0" precision="FP32" names="1,network_backbone_backbone_pos_embed:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="network.backbone/add/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="187,add:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="network.backbone.trunk.blocks.0.norm1/layer_norm/aten.layer_norm.default/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="1337972" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="network.backbone.trunk.blocks.0.norm1/layer_norm/aten.layer_norm.default/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="network.backbone.trunk.blocks.0.norm1/Constant_14885" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="1337976" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="network.backbone.trunk.blocks.0.norm1/layer_norm/aten.layer_norm.default/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="network.backbone.trunk.blocks.0.norm1/Constant_14886" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="1339512" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="network.backbone.trunk.blocks.0.norm1/layer_norm/aten.layer_norm.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="189,layer_norm:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="network.backbone.trunk.blocks.0.attn.qkv/Constant_15" type="Const" version="opset1">
			<data element_type="u8" shape="1152, 384" offset="1341048" size="442368" />
			<output>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="Convert_110476" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="network.backbone.trunk.blocks.0.attn.qkv/Constant_15/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1152, 1" offset="1783416" size="1152" />
			<output>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="Convert_110479" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="network.backbone.trunk.blocks.0.attn.qkv/Constant_15/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="network.backbone.trunk.blocks.0.attn.qkv/Constant_15/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1152, 1" offset="1784568" size="2304" />
			<output>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="network.backbone.trunk.blocks.0.attn.qkv/Constant_15/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="network.backbone.trunk.blocks.0.attn.qkv/Constant_15/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="network.backbone.trunk.blocks.0.attn.qkv/linear/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="network.backbone.trunk.blocks.0.attn.qkv/Constant_14887" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1152" offset="1786872" size="4608" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="network.backbone.trunk.blocks.0.attn.qkv/linear/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="190,linear:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="network.backbone.trunk.blocks.0.attn/Constant_523" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1791480" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="network.backbone.trunk.blocks.0.attn/reshape/aten.reshape.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="191,reshape:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="network.backbone.trunk.blocks.0.attn/Constant_525" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1791520" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="network.backbone.trunk.blocks.0.attn/permute_1/aten.permute.default/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="192,permute_1:0">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="network.backbone.trunk.blocks.0.attn/Constant_537" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="49" name="network.backbone.trunk.blocks.0.attn/network.backbone.trunk.blocks.0.attn/network.backbone.trunk.blocks.0.attn/Constant_534" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="network.backbone.trunk.blocks.0.attn/unbind_1/aten.unbind.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="194,getitem_1:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="network.backbone.trunk.blocks.0.attn/Constant_14888" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1791560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="network.backbone.trunk.blocks.0.attn/mul/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="197,mul:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="network.backbone.trunk.blocks.0.attn/Constant_539" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="54" name="network.backbone.trunk.blocks.0.attn/unbind_1/aten.unbind.int/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="195,getitem_2:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="network.backbone.trunk.blocks.0.attn/Constant_541" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="56" name="network.backbone.trunk.blocks.0.attn/unbind_1/aten.unbind.int/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="196,getitem_3:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="network.backbone.trunk.blocks.0.attn/Constant_14450" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1608" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="58" name="network.backbone.trunk.blocks.0.attn/Constant_14449" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1791584" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="59" name="network.backbone.trunk.blocks.0.attn/matmul_1/aten.matmul.default/MatMul" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32" names="202,matmul_1:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="network.backbone.trunk.blocks.0.attn/transpose_2/aten.transpose.int/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="1791588" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="network.backbone.trunk.blocks.0.attn/transpose_2/aten.transpose.int/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="203,transpose_2:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="network.backbone.trunk.blocks.0.attn/Constant_684" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1791608" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="network.backbone.trunk.blocks.0.attn/reshape_1/aten.reshape.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="204,reshape_1:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="network.backbone.trunk.blocks.0.attn.proj/Constant_19" type="Const" version="opset1">
			<data element_type="u8" shape="384, 384" offset="1791632" size="147456" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="Convert_154780" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="network.backbone.trunk.blocks.0.attn.proj/Constant_19/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1" offset="1939088" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="Convert_154783" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="network.backbone.trunk.blocks.0.attn.proj/Constant_19/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="network.backbone.trunk.blocks.0.attn.proj/Constant_19/scale" type="Const" version="opset1">
			<data element_type="f16" shape="384, 1" offset="1939472" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="network.backbone.trunk.blocks.0.attn.proj/Constant_19/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="network.backbone.trunk.blocks.0.attn.proj/Constant_19/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="network.backbone.trunk.blocks.0.attn.proj/linear_1/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="Constant_14889" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="1940240" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="Multiply_14701" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="network.backbone.trunk.blocks.0.ls1/Constant_14890" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="1941776" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="network.backbone.trunk.blocks.0.ls1/mul_1/aten.mul.Tensor/Multiply" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="207,mul_1:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="network.backbone.trunk.blocks.0/add_1/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="208,add_1:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="network.backbone.trunk.blocks.0.norm2/layer_norm_1/aten.layer_norm.default/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="1337972" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="network.backbone.trunk.blocks.0.norm2/layer_norm_1/aten.layer_norm.default/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="network.backbone.trunk.blocks.0.norm2/Constant_14891" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="1943312" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="network.backbone.trunk.blocks.0.norm2/layer_norm_1/aten.layer_norm.default/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="network.backbone.trunk.blocks.0.norm2/Constant_14892" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="1944848" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="network.backbone.trunk.blocks.0.norm2/layer_norm_1/aten.layer_norm.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="209,layer_norm_1:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="network.backbone.trunk.blocks.0.mlp.fc1/Constant_29" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 384" offset="1946384" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="Convert_21868" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="network.backbone.trunk.blocks.0.mlp.fc1/Constant_29/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 1" offset="2536208" size="1536" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="Convert_21871" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="network.backbone.trunk.blocks.0.mlp.fc1/Constant_29/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="network.backbone.trunk.blocks.0.mlp.fc1/Constant_29/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1536, 1" offset="2537744" size="3072" />
			<output>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="network.backbone.trunk.blocks.0.mlp.fc1/Constant_29/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="network.backbone.trunk.blocks.0.mlp.fc1/Constant_29/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="network.backbone.trunk.blocks.0.mlp.fc1/linear_2/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="network.backbone.trunk.blocks.0.mlp.fc1/Constant_14893" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1536" offset="2540816" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="network.backbone.trunk.blocks.0.mlp.fc1/linear_2/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="210,linear_2:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="network.backbone.trunk.blocks.0.mlp.act/gelu/aten.gelu.default/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="211,gelu:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="network.backbone.trunk.blocks.0.mlp.fc2/Constant_33" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1536" offset="2546960" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="Convert_27406" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="network.backbone.trunk.blocks.0.mlp.fc2/Constant_33/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1" offset="3136784" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="Convert_27409" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="network.backbone.trunk.blocks.0.mlp.fc2/Constant_33/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="network.backbone.trunk.blocks.0.mlp.fc2/Constant_33/scale" type="Const" version="opset1">
			<data element_type="f16" shape="384, 1" offset="3137168" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="network.backbone.trunk.blocks.0.mlp.fc2/Constant_33/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="network.backbone.trunk.blocks.0.mlp.fc2/Constant_33/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="network.backbone.trunk.blocks.0.mlp.fc2/linear_3/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="Constant_14894" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="3137936" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="Multiply_14705" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="network.backbone.trunk.blocks.0.ls2/Constant_14895" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="3139472" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="network.backbone.trunk.blocks.0.ls2/mul_2/aten.mul.Tensor/Multiply" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="215,mul_2:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="network.backbone.trunk.blocks.0/add_2/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="216,add_2:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="network.backbone.trunk.blocks.1.norm1/layer_norm_2/aten.layer_norm.default/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="1337972" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="network.backbone.trunk.blocks.1.norm1/layer_norm_2/aten.layer_norm.default/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="network.backbone.trunk.blocks.1.norm1/Constant_14896" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="3141008" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="network.backbone.trunk.blocks.1.norm1/layer_norm_2/aten.layer_norm.default/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="network.backbone.trunk.blocks.1.norm1/Constant_14897" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="3142544" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="network.backbone.trunk.blocks.1.norm1/layer_norm_2/aten.layer_norm.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="217,layer_norm_2:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="network.backbone.trunk.blocks.1.attn.qkv/Constant_43" type="Const" version="opset1">
			<data element_type="u8" shape="1152, 384" offset="3144080" size="442368" />
			<output>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="Convert_116014" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="network.backbone.trunk.blocks.1.attn.qkv/Constant_43/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1152, 1" offset="3586448" size="1152" />
			<output>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="Convert_116017" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="network.backbone.trunk.blocks.1.attn.qkv/Constant_43/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="network.backbone.trunk.blocks.1.attn.qkv/Constant_43/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1152, 1" offset="3587600" size="2304" />
			<output>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="network.backbone.trunk.blocks.1.attn.qkv/Constant_43/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="network.backbone.trunk.blocks.1.attn.qkv/Constant_43/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="network.backbone.trunk.blocks.1.attn.qkv/linear_4/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="network.backbone.trunk.blocks.1.attn.qkv/Constant_14898" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1152" offset="3589904" size="4608" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="network.backbone.trunk.blocks.1.attn.qkv/linear_4/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="218,linear_4:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="network.backbone.trunk.blocks.1.attn/Constant_757" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1791480" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="network.backbone.trunk.blocks.1.attn/reshape_2/aten.reshape.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="219,reshape_2:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="network.backbone.trunk.blocks.1.attn/Constant_759" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1791520" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="network.backbone.trunk.blocks.1.attn/permute_2/aten.permute.default/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="220,permute_2:0">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="network.backbone.trunk.blocks.1.attn/Constant_771" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="132" name="network.backbone.trunk.blocks.1.attn/network.backbone.trunk.blocks.1.attn/network.backbone.trunk.blocks.1.attn/Constant_768" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="network.backbone.trunk.blocks.1.attn/unbind_2/aten.unbind.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="222,getitem_4:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="network.backbone.trunk.blocks.1.attn/Constant_14899" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1791560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="network.backbone.trunk.blocks.1.attn/mul_3/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="225,mul_3:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="network.backbone.trunk.blocks.1.attn/Constant_773" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="137" name="network.backbone.trunk.blocks.1.attn/unbind_2/aten.unbind.int/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="223,getitem_5:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="network.backbone.trunk.blocks.1.attn/Constant_775" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="139" name="network.backbone.trunk.blocks.1.attn/unbind_2/aten.unbind.int/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="224,getitem_6:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="network.backbone.trunk.blocks.1.attn/Constant_14465" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1608" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="141" name="network.backbone.trunk.blocks.1.attn/Constant_14464" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1791584" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="142" name="network.backbone.trunk.blocks.1.attn/matmul_3/aten.matmul.default/MatMul" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32" names="230,matmul_3:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="network.backbone.trunk.blocks.1.attn/transpose_4/aten.transpose.int/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="1791588" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="network.backbone.trunk.blocks.1.attn/transpose_4/aten.transpose.int/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="231,transpose_4:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="network.backbone.trunk.blocks.1.attn/Constant_918" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1791608" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="network.backbone.trunk.blocks.1.attn/reshape_3/aten.reshape.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="232,reshape_3:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="network.backbone.trunk.blocks.1.attn.proj/Constant_47" type="Const" version="opset1">
			<data element_type="u8" shape="384, 384" offset="3594512" size="147456" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="Convert_160318" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="network.backbone.trunk.blocks.1.attn.proj/Constant_47/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1" offset="3741968" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="Convert_160321" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="network.backbone.trunk.blocks.1.attn.proj/Constant_47/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="network.backbone.trunk.blocks.1.attn.proj/Constant_47/scale" type="Const" version="opset1">
			<data element_type="f16" shape="384, 1" offset="3742352" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="network.backbone.trunk.blocks.1.attn.proj/Constant_47/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="network.backbone.trunk.blocks.1.attn.proj/Constant_47/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="network.backbone.trunk.blocks.1.attn.proj/linear_5/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="Constant_14900" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="3743120" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="Multiply_14709" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="network.backbone.trunk.blocks.1.ls1/Constant_14901" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="3744656" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="network.backbone.trunk.blocks.1.ls1/mul_4/aten.mul.Tensor/Multiply" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="235,mul_4:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="network.backbone.trunk.blocks.1/add_3/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="236,add_3:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="network.backbone.trunk.blocks.1.norm2/layer_norm_3/aten.layer_norm.default/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="1337972" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="network.backbone.trunk.blocks.1.norm2/layer_norm_3/aten.layer_norm.default/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="network.backbone.trunk.blocks.1.norm2/Constant_14902" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="3746192" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="network.backbone.trunk.blocks.1.norm2/layer_norm_3/aten.layer_norm.default/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="network.backbone.trunk.blocks.1.norm2/Constant_14903" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="3747728" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="network.backbone.trunk.blocks.1.norm2/layer_norm_3/aten.layer_norm.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="237,layer_norm_3:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="network.backbone.trunk.blocks.1.mlp.fc1/Constant_57" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 384" offset="3749264" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="Convert_32944" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="network.backbone.trunk.blocks.1.mlp.fc1/Constant_57/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 1" offset="4339088" size="1536" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="Convert_32947" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="network.backbone.trunk.blocks.1.mlp.fc1/Constant_57/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="network.backbone.trunk.blocks.1.mlp.fc1/Constant_57/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1536, 1" offset="4340624" size="3072" />
			<output>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="network.backbone.trunk.blocks.1.mlp.fc1/Constant_57/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="network.backbone.trunk.blocks.1.mlp.fc1/Constant_57/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="network.backbone.trunk.blocks.1.mlp.fc1/linear_6/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="network.backbone.trunk.blocks.1.mlp.fc1/Constant_14904" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1536" offset="4343696" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="network.backbone.trunk.blocks.1.mlp.fc1/linear_6/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="238,linear_6:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="network.backbone.trunk.blocks.1.mlp.act/gelu_1/aten.gelu.default/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="239,gelu_1:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="network.backbone.trunk.blocks.1.mlp.fc2/Constant_61" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1536" offset="4349840" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="Convert_38482" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="network.backbone.trunk.blocks.1.mlp.fc2/Constant_61/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1" offset="4939664" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="Convert_38485" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="network.backbone.trunk.blocks.1.mlp.fc2/Constant_61/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="network.backbone.trunk.blocks.1.mlp.fc2/Constant_61/scale" type="Const" version="opset1">
			<data element_type="f16" shape="384, 1" offset="4940048" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="network.backbone.trunk.blocks.1.mlp.fc2/Constant_61/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="network.backbone.trunk.blocks.1.mlp.fc2/Constant_61/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="network.backbone.trunk.blocks.1.mlp.fc2/linear_7/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="Constant_14905" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="4940816" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="Multiply_14713" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="network.backbone.trunk.blocks.1.ls2/Constant_14906" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="4942352" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="network.backbone.trunk.blocks.1.ls2/mul_5/aten.mul.Tensor/Multiply" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="243,mul_5:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="network.backbone.trunk.blocks.1/add_4/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="244,add_4:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="network.backbone.trunk.blocks.2.norm1/layer_norm_4/aten.layer_norm.default/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="1337972" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="network.backbone.trunk.blocks.2.norm1/layer_norm_4/aten.layer_norm.default/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="network.backbone.trunk.blocks.2.norm1/Constant_14907" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="4943888" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="network.backbone.trunk.blocks.2.norm1/layer_norm_4/aten.layer_norm.default/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="network.backbone.trunk.blocks.2.norm1/Constant_14908" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="4945424" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="network.backbone.trunk.blocks.2.norm1/layer_norm_4/aten.layer_norm.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="245,layer_norm_4:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="network.backbone.trunk.blocks.2.attn.qkv/Constant_71" type="Const" version="opset1">
			<data element_type="u8" shape="1152, 384" offset="4946960" size="442368" />
			<output>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="Convert_121552" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="network.backbone.trunk.blocks.2.attn.qkv/Constant_71/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1152, 1" offset="5389328" size="1152" />
			<output>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="Convert_121555" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="network.backbone.trunk.blocks.2.attn.qkv/Constant_71/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="network.backbone.trunk.blocks.2.attn.qkv/Constant_71/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1152, 1" offset="5390480" size="2304" />
			<output>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="network.backbone.trunk.blocks.2.attn.qkv/Constant_71/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="network.backbone.trunk.blocks.2.attn.qkv/Constant_71/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="network.backbone.trunk.blocks.2.attn.qkv/linear_8/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="network.backbone.trunk.blocks.2.attn.qkv/Constant_14909" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1152" offset="5392784" size="4608" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="network.backbone.trunk.blocks.2.attn.qkv/linear_8/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="246,linear_8:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="network.backbone.trunk.blocks.2.attn/Constant_991" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1791480" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="network.backbone.trunk.blocks.2.attn/reshape_4/aten.reshape.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="247,reshape_4:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="network.backbone.trunk.blocks.2.attn/Constant_993" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1791520" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="network.backbone.trunk.blocks.2.attn/permute_3/aten.permute.default/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="248,permute_3:0">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="network.backbone.trunk.blocks.2.attn/Constant_1005" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="215" name="network.backbone.trunk.blocks.2.attn/network.backbone.trunk.blocks.2.attn/network.backbone.trunk.blocks.2.attn/Constant_1002" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="network.backbone.trunk.blocks.2.attn/unbind_3/aten.unbind.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="250,getitem_7:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="network.backbone.trunk.blocks.2.attn/Constant_14910" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1791560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="network.backbone.trunk.blocks.2.attn/mul_6/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="253,mul_6:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="network.backbone.trunk.blocks.2.attn/Constant_1007" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="220" name="network.backbone.trunk.blocks.2.attn/unbind_3/aten.unbind.int/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="251,getitem_8:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="network.backbone.trunk.blocks.2.attn/Constant_1009" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="222" name="network.backbone.trunk.blocks.2.attn/unbind_3/aten.unbind.int/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="252,getitem_9:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="network.backbone.trunk.blocks.2.attn/Constant_14480" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1608" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="224" name="network.backbone.trunk.blocks.2.attn/Constant_14479" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1791584" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="225" name="network.backbone.trunk.blocks.2.attn/matmul_5/aten.matmul.default/MatMul" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32" names="258,matmul_5:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="network.backbone.trunk.blocks.2.attn/transpose_6/aten.transpose.int/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="1791588" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="network.backbone.trunk.blocks.2.attn/transpose_6/aten.transpose.int/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="259,transpose_6:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="network.backbone.trunk.blocks.2.attn/Constant_1152" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1791608" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="network.backbone.trunk.blocks.2.attn/reshape_5/aten.reshape.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="260,reshape_5:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="network.backbone.trunk.blocks.2.attn.proj/Constant_75" type="Const" version="opset1">
			<data element_type="u8" shape="384, 384" offset="5397392" size="147456" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="Convert_165856" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="network.backbone.trunk.blocks.2.attn.proj/Constant_75/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1" offset="5544848" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="Convert_165859" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="network.backbone.trunk.blocks.2.attn.proj/Constant_75/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="network.backbone.trunk.blocks.2.attn.proj/Constant_75/scale" type="Const" version="opset1">
			<data element_type="f16" shape="384, 1" offset="5545232" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="network.backbone.trunk.blocks.2.attn.proj/Constant_75/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="network.backbone.trunk.blocks.2.attn.proj/Constant_75/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="network.backbone.trunk.blocks.2.attn.proj/linear_9/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="Constant_14911" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="5546000" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="Multiply_14717" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="network.backbone.trunk.blocks.2.ls1/Constant_14912" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="5547536" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="network.backbone.trunk.blocks.2.ls1/mul_7/aten.mul.Tensor/Multiply" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="263,mul_7:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="network.backbone.trunk.blocks.2/add_5/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="264,add_5:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="network.backbone.trunk.blocks.2.norm2/layer_norm_5/aten.layer_norm.default/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="1337972" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="network.backbone.trunk.blocks.2.norm2/layer_norm_5/aten.layer_norm.default/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="network.backbone.trunk.blocks.2.norm2/Constant_14913" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="5549072" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="network.backbone.trunk.blocks.2.norm2/layer_norm_5/aten.layer_norm.default/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="network.backbone.trunk.blocks.2.norm2/Constant_14914" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="5550608" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="network.backbone.trunk.blocks.2.norm2/layer_norm_5/aten.layer_norm.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="265,layer_norm_5:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="network.backbone.trunk.blocks.2.mlp.fc1/Constant_85" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 384" offset="5552144" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="Convert_44020" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="network.backbone.trunk.blocks.2.mlp.fc1/Constant_85/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 1" offset="6141968" size="1536" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="Convert_44023" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="network.backbone.trunk.blocks.2.mlp.fc1/Constant_85/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="network.backbone.trunk.blocks.2.mlp.fc1/Constant_85/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1536, 1" offset="6143504" size="3072" />
			<output>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="network.backbone.trunk.blocks.2.mlp.fc1/Constant_85/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="network.backbone.trunk.blocks.2.mlp.fc1/Constant_85/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="network.backbone.trunk.blocks.2.mlp.fc1/linear_10/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="network.backbone.trunk.blocks.2.mlp.fc1/Constant_14915" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1536" offset="6146576" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="network.backbone.trunk.blocks.2.mlp.fc1/linear_10/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="266,linear_10:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="network.backbone.trunk.blocks.2.mlp.act/gelu_2/aten.gelu.default/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="267,gelu_2:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="network.backbone.trunk.blocks.2.mlp.fc2/Constant_89" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1536" offset="6152720" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="Convert_49558" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="network.backbone.trunk.blocks.2.mlp.fc2/Constant_89/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1" offset="6742544" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="Convert_49561" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="network.backbone.trunk.blocks.2.mlp.fc2/Constant_89/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="network.backbone.trunk.blocks.2.mlp.fc2/Constant_89/scale" type="Const" version="opset1">
			<data element_type="f16" shape="384, 1" offset="6742928" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="network.backbone.trunk.blocks.2.mlp.fc2/Constant_89/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="network.backbone.trunk.blocks.2.mlp.fc2/Constant_89/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="network.backbone.trunk.blocks.2.mlp.fc2/linear_11/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="Constant_14916" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="6743696" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="Multiply_14721" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="network.backbone.trunk.blocks.2.ls2/Constant_14917" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="6745232" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="network.backbone.trunk.blocks.2.ls2/mul_8/aten.mul.Tensor/Multiply" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="271,mul_8:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="network.backbone.trunk.blocks.2/add_6/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="272,add_6:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="network.backbone.trunk.blocks.3.norm1/layer_norm_6/aten.layer_norm.default/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="1337972" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="network.backbone.trunk.blocks.3.norm1/layer_norm_6/aten.layer_norm.default/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="network.backbone.trunk.blocks.3.norm1/Constant_14918" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="6746768" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="network.backbone.trunk.blocks.3.norm1/layer_norm_6/aten.layer_norm.default/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="network.backbone.trunk.blocks.3.norm1/Constant_14919" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="6748304" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="network.backbone.trunk.blocks.3.norm1/layer_norm_6/aten.layer_norm.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="273,layer_norm_6:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="network.backbone.trunk.blocks.3.attn.qkv/Constant_99" type="Const" version="opset1">
			<data element_type="u8" shape="1152, 384" offset="6749840" size="442368" />
			<output>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="Convert_127090" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="network.backbone.trunk.blocks.3.attn.qkv/Constant_99/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1152, 1" offset="7192208" size="1152" />
			<output>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="Convert_127093" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="network.backbone.trunk.blocks.3.attn.qkv/Constant_99/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="network.backbone.trunk.blocks.3.attn.qkv/Constant_99/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1152, 1" offset="7193360" size="2304" />
			<output>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="network.backbone.trunk.blocks.3.attn.qkv/Constant_99/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="network.backbone.trunk.blocks.3.attn.qkv/Constant_99/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="network.backbone.trunk.blocks.3.attn.qkv/linear_12/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="network.backbone.trunk.blocks.3.attn.qkv/Constant_14920" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1152" offset="7195664" size="4608" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="network.backbone.trunk.blocks.3.attn.qkv/linear_12/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="274,linear_12:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="network.backbone.trunk.blocks.3.attn/Constant_1225" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1791480" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="network.backbone.trunk.blocks.3.attn/reshape_6/aten.reshape.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="275,reshape_6:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="network.backbone.trunk.blocks.3.attn/Constant_1227" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1791520" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="network.backbone.trunk.blocks.3.attn/permute_4/aten.permute.default/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="276,permute_4:0">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="network.backbone.trunk.blocks.3.attn/Constant_1239" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="298" name="network.backbone.trunk.blocks.3.attn/network.backbone.trunk.blocks.3.attn/network.backbone.trunk.blocks.3.attn/Constant_1236" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="network.backbone.trunk.blocks.3.attn/unbind_4/aten.unbind.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="278,getitem_10:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="network.backbone.trunk.blocks.3.attn/Constant_14921" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1791560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="network.backbone.trunk.blocks.3.attn/mul_9/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="281,mul_9:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="network.backbone.trunk.blocks.3.attn/Constant_1241" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="303" name="network.backbone.trunk.blocks.3.attn/unbind_4/aten.unbind.int/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="279,getitem_11:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="network.backbone.trunk.blocks.3.attn/Constant_1243" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="305" name="network.backbone.trunk.blocks.3.attn/unbind_4/aten.unbind.int/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="280,getitem_12:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="network.backbone.trunk.blocks.3.attn/Constant_14495" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1608" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="307" name="network.backbone.trunk.blocks.3.attn/Constant_14494" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1791584" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="308" name="network.backbone.trunk.blocks.3.attn/matmul_7/aten.matmul.default/MatMul" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32" names="286,matmul_7:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="network.backbone.trunk.blocks.3.attn/transpose_8/aten.transpose.int/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="1791588" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="network.backbone.trunk.blocks.3.attn/transpose_8/aten.transpose.int/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="287,transpose_8:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="network.backbone.trunk.blocks.3.attn/Constant_1386" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1791608" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="network.backbone.trunk.blocks.3.attn/reshape_7/aten.reshape.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="288,reshape_7:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="network.backbone.trunk.blocks.3.attn.proj/Constant_103" type="Const" version="opset1">
			<data element_type="u8" shape="384, 384" offset="7200272" size="147456" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="Convert_171394" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="network.backbone.trunk.blocks.3.attn.proj/Constant_103/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1" offset="7347728" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="Convert_171397" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="network.backbone.trunk.blocks.3.attn.proj/Constant_103/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="network.backbone.trunk.blocks.3.attn.proj/Constant_103/scale" type="Const" version="opset1">
			<data element_type="f16" shape="384, 1" offset="7348112" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="network.backbone.trunk.blocks.3.attn.proj/Constant_103/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="network.backbone.trunk.blocks.3.attn.proj/Constant_103/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="network.backbone.trunk.blocks.3.attn.proj/linear_13/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="Constant_14922" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="7348880" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="Multiply_14725" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="network.backbone.trunk.blocks.3.ls1/Constant_14923" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="7350416" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="network.backbone.trunk.blocks.3.ls1/mul_10/aten.mul.Tensor/Multiply" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="291,mul_10:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="network.backbone.trunk.blocks.3/add_7/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="292,add_7:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="network.backbone.trunk.blocks.3.norm2/layer_norm_7/aten.layer_norm.default/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="1337972" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="network.backbone.trunk.blocks.3.norm2/layer_norm_7/aten.layer_norm.default/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="network.backbone.trunk.blocks.3.norm2/Constant_14924" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="7351952" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="network.backbone.trunk.blocks.3.norm2/layer_norm_7/aten.layer_norm.default/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="network.backbone.trunk.blocks.3.norm2/Constant_14925" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="7353488" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="network.backbone.trunk.blocks.3.norm2/layer_norm_7/aten.layer_norm.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="293,layer_norm_7:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="network.backbone.trunk.blocks.3.mlp.fc1/Constant_113" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 384" offset="7355024" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="Convert_55096" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="network.backbone.trunk.blocks.3.mlp.fc1/Constant_113/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 1" offset="7944848" size="1536" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="Convert_55099" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="network.backbone.trunk.blocks.3.mlp.fc1/Constant_113/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="network.backbone.trunk.blocks.3.mlp.fc1/Constant_113/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1536, 1" offset="7946384" size="3072" />
			<output>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="network.backbone.trunk.blocks.3.mlp.fc1/Constant_113/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="network.backbone.trunk.blocks.3.mlp.fc1/Constant_113/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="network.backbone.trunk.blocks.3.mlp.fc1/linear_14/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="network.backbone.trunk.blocks.3.mlp.fc1/Constant_14926" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1536" offset="7949456" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="network.backbone.trunk.blocks.3.mlp.fc1/linear_14/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="294,linear_14:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="network.backbone.trunk.blocks.3.mlp.act/gelu_3/aten.gelu.default/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="295,gelu_3:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="network.backbone.trunk.blocks.3.mlp.fc2/Constant_117" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1536" offset="7955600" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="Convert_60634" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="network.backbone.trunk.blocks.3.mlp.fc2/Constant_117/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1" offset="8545424" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="Convert_60637" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="network.backbone.trunk.blocks.3.mlp.fc2/Constant_117/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="network.backbone.trunk.blocks.3.mlp.fc2/Constant_117/scale" type="Const" version="opset1">
			<data element_type="f16" shape="384, 1" offset="8545808" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="network.backbone.trunk.blocks.3.mlp.fc2/Constant_117/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="network.backbone.trunk.blocks.3.mlp.fc2/Constant_117/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="network.backbone.trunk.blocks.3.mlp.fc2/linear_15/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="Constant_14927" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="8546576" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="Multiply_14729" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="network.backbone.trunk.blocks.3.ls2/Constant_14928" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="8548112" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="network.backbone.trunk.blocks.3.ls2/mul_11/aten.mul.Tensor/Multiply" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="299,mul_11:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="network.backbone.trunk.blocks.3/add_8/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="300,add_8:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="network.backbone.trunk.blocks.4.norm1/layer_norm_8/aten.layer_norm.default/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="1337972" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="network.backbone.trunk.blocks.4.norm1/layer_norm_8/aten.layer_norm.default/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="network.backbone.trunk.blocks.4.norm1/Constant_14929" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="8549648" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="network.backbone.trunk.blocks.4.norm1/layer_norm_8/aten.layer_norm.default/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="network.backbone.trunk.blocks.4.norm1/Constant_14930" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="8551184" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="network.backbone.trunk.blocks.4.norm1/layer_norm_8/aten.layer_norm.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="301,layer_norm_8:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="network.backbone.trunk.blocks.4.attn.qkv/Constant_127" type="Const" version="opset1">
			<data element_type="u8" shape="1152, 384" offset="8552720" size="442368" />
			<output>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="Convert_132628" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="network.backbone.trunk.blocks.4.attn.qkv/Constant_127/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1152, 1" offset="8995088" size="1152" />
			<output>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="Convert_132631" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="network.backbone.trunk.blocks.4.attn.qkv/Constant_127/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="network.backbone.trunk.blocks.4.attn.qkv/Constant_127/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1152, 1" offset="8996240" size="2304" />
			<output>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="network.backbone.trunk.blocks.4.attn.qkv/Constant_127/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="network.backbone.trunk.blocks.4.attn.qkv/Constant_127/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="network.backbone.trunk.blocks.4.attn.qkv/linear_16/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="network.backbone.trunk.blocks.4.attn.qkv/Constant_14931" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1152" offset="8998544" size="4608" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="network.backbone.trunk.blocks.4.attn.qkv/linear_16/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="302,linear_16:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="network.backbone.trunk.blocks.4.attn/Constant_1459" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1791480" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="network.backbone.trunk.blocks.4.attn/reshape_8/aten.reshape.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="303,reshape_8:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="network.backbone.trunk.blocks.4.attn/Constant_1461" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1791520" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="network.backbone.trunk.blocks.4.attn/permute_5/aten.permute.default/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="304,permute_5:0">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="network.backbone.trunk.blocks.4.attn/Constant_1473" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="381" name="network.backbone.trunk.blocks.4.attn/network.backbone.trunk.blocks.4.attn/network.backbone.trunk.blocks.4.attn/Constant_1470" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="network.backbone.trunk.blocks.4.attn/unbind_5/aten.unbind.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="306,getitem_13:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="network.backbone.trunk.blocks.4.attn/Constant_14932" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1791560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="network.backbone.trunk.blocks.4.attn/mul_12/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="309,mul_12:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="network.backbone.trunk.blocks.4.attn/Constant_1475" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="386" name="network.backbone.trunk.blocks.4.attn/unbind_5/aten.unbind.int/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="307,getitem_14:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="network.backbone.trunk.blocks.4.attn/Constant_1477" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="388" name="network.backbone.trunk.blocks.4.attn/unbind_5/aten.unbind.int/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="308,getitem_15:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="network.backbone.trunk.blocks.4.attn/Constant_14510" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1608" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="390" name="network.backbone.trunk.blocks.4.attn/Constant_14509" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1791584" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="391" name="network.backbone.trunk.blocks.4.attn/matmul_9/aten.matmul.default/MatMul" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32" names="314,matmul_9:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="network.backbone.trunk.blocks.4.attn/transpose_10/aten.transpose.int/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="1791588" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="network.backbone.trunk.blocks.4.attn/transpose_10/aten.transpose.int/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="315,transpose_10:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="network.backbone.trunk.blocks.4.attn/Constant_1620" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1791608" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="network.backbone.trunk.blocks.4.attn/reshape_9/aten.reshape.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="316,reshape_9:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="network.backbone.trunk.blocks.4.attn.proj/Constant_131" type="Const" version="opset1">
			<data element_type="u8" shape="384, 384" offset="9003152" size="147456" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="Convert_176932" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="network.backbone.trunk.blocks.4.attn.proj/Constant_131/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1" offset="9150608" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="Convert_176935" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="network.backbone.trunk.blocks.4.attn.proj/Constant_131/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="network.backbone.trunk.blocks.4.attn.proj/Constant_131/scale" type="Const" version="opset1">
			<data element_type="f16" shape="384, 1" offset="9150992" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="network.backbone.trunk.blocks.4.attn.proj/Constant_131/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="network.backbone.trunk.blocks.4.attn.proj/Constant_131/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="network.backbone.trunk.blocks.4.attn.proj/linear_17/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="Constant_14933" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="9151760" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="Multiply_14733" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="network.backbone.trunk.blocks.4.ls1/Constant_14934" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="9153296" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="network.backbone.trunk.blocks.4.ls1/mul_13/aten.mul.Tensor/Multiply" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="319,mul_13:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="network.backbone.trunk.blocks.4/add_9/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="320,add_9:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="network.backbone.trunk.blocks.4.norm2/layer_norm_9/aten.layer_norm.default/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="1337972" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="network.backbone.trunk.blocks.4.norm2/layer_norm_9/aten.layer_norm.default/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="network.backbone.trunk.blocks.4.norm2/Constant_14935" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="9154832" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="network.backbone.trunk.blocks.4.norm2/layer_norm_9/aten.layer_norm.default/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="network.backbone.trunk.blocks.4.norm2/Constant_14936" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="9156368" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="network.backbone.trunk.blocks.4.norm2/layer_norm_9/aten.layer_norm.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="321,layer_norm_9:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="network.backbone.trunk.blocks.4.mlp.fc1/Constant_141" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 384" offset="9157904" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="Convert_66172" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="network.backbone.trunk.blocks.4.mlp.fc1/Constant_141/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 1" offset="9747728" size="1536" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="Convert_66175" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="network.backbone.trunk.blocks.4.mlp.fc1/Constant_141/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="network.backbone.trunk.blocks.4.mlp.fc1/Constant_141/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1536, 1" offset="9749264" size="3072" />
			<output>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="network.backbone.trunk.blocks.4.mlp.fc1/Constant_141/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="network.backbone.trunk.blocks.4.mlp.fc1/Constant_141/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="network.backbone.trunk.blocks.4.mlp.fc1/linear_18/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="network.backbone.trunk.blocks.4.mlp.fc1/Constant_14937" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1536" offset="9752336" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="network.backbone.trunk.blocks.4.mlp.fc1/linear_18/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="322,linear_18:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="network.backbone.trunk.blocks.4.mlp.act/gelu_4/aten.gelu.default/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="323,gelu_4:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="network.backbone.trunk.blocks.4.mlp.fc2/Constant_145" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1536" offset="9758480" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="Convert_71710" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="network.backbone.trunk.blocks.4.mlp.fc2/Constant_145/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1" offset="10348304" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="Convert_71713" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="network.backbone.trunk.blocks.4.mlp.fc2/Constant_145/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="network.backbone.trunk.blocks.4.mlp.fc2/Constant_145/scale" type="Const" version="opset1">
			<data element_type="f16" shape="384, 1" offset="10348688" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="network.backbone.trunk.blocks.4.mlp.fc2/Constant_145/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="network.backbone.trunk.blocks.4.mlp.fc2/Constant_145/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="network.backbone.trunk.blocks.4.mlp.fc2/linear_19/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="Constant_14938" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="10349456" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="Multiply_14737" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="network.backbone.trunk.blocks.4.ls2/Constant_14939" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="10350992" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="network.backbone.trunk.blocks.4.ls2/mul_14/aten.mul.Tensor/Multiply" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="327,mul_14:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="network.backbone.trunk.blocks.4/add_10/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="328,add_10:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="network.backbone.trunk.blocks.5.norm1/layer_norm_10/aten.layer_norm.default/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="1337972" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="network.backbone.trunk.blocks.5.norm1/layer_norm_10/aten.layer_norm.default/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="network.backbone.trunk.blocks.5.norm1/Constant_14940" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="10352528" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="network.backbone.trunk.blocks.5.norm1/layer_norm_10/aten.layer_norm.default/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="network.backbone.trunk.blocks.5.norm1/Constant_14941" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="10354064" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="network.backbone.trunk.blocks.5.norm1/layer_norm_10/aten.layer_norm.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="329,layer_norm_10:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="network.backbone.trunk.blocks.5.attn.qkv/Constant_155" type="Const" version="opset1">
			<data element_type="u8" shape="1152, 384" offset="10355600" size="442368" />
			<output>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="Convert_138166" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="network.backbone.trunk.blocks.5.attn.qkv/Constant_155/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1152, 1" offset="10797968" size="1152" />
			<output>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="Convert_138169" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="network.backbone.trunk.blocks.5.attn.qkv/Constant_155/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="network.backbone.trunk.blocks.5.attn.qkv/Constant_155/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1152, 1" offset="10799120" size="2304" />
			<output>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="network.backbone.trunk.blocks.5.attn.qkv/Constant_155/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="network.backbone.trunk.blocks.5.attn.qkv/Constant_155/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="network.backbone.trunk.blocks.5.attn.qkv/linear_20/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="network.backbone.trunk.blocks.5.attn.qkv/Constant_14942" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1152" offset="10801424" size="4608" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="network.backbone.trunk.blocks.5.attn.qkv/linear_20/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="330,linear_20:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="network.backbone.trunk.blocks.5.attn/Constant_1693" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1791480" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="network.backbone.trunk.blocks.5.attn/reshape_10/aten.reshape.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="331,reshape_10:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="network.backbone.trunk.blocks.5.attn/Constant_1695" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1791520" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="network.backbone.trunk.blocks.5.attn/permute_6/aten.permute.default/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="332,permute_6:0">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="network.backbone.trunk.blocks.5.attn/Constant_1707" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="464" name="network.backbone.trunk.blocks.5.attn/network.backbone.trunk.blocks.5.attn/network.backbone.trunk.blocks.5.attn/Constant_1704" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="network.backbone.trunk.blocks.5.attn/unbind_6/aten.unbind.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="334,getitem_16:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="network.backbone.trunk.blocks.5.attn/Constant_14943" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1791560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="network.backbone.trunk.blocks.5.attn/mul_15/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="337,mul_15:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="network.backbone.trunk.blocks.5.attn/Constant_1709" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="469" name="network.backbone.trunk.blocks.5.attn/unbind_6/aten.unbind.int/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="335,getitem_17:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="network.backbone.trunk.blocks.5.attn/Constant_1711" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="471" name="network.backbone.trunk.blocks.5.attn/unbind_6/aten.unbind.int/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="336,getitem_18:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="network.backbone.trunk.blocks.5.attn/Constant_14525" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1608" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="473" name="network.backbone.trunk.blocks.5.attn/Constant_14524" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1791584" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="474" name="network.backbone.trunk.blocks.5.attn/matmul_11/aten.matmul.default/MatMul" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32" names="342,matmul_11:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="network.backbone.trunk.blocks.5.attn/transpose_12/aten.transpose.int/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="1791588" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="network.backbone.trunk.blocks.5.attn/transpose_12/aten.transpose.int/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="343,transpose_12:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="network.backbone.trunk.blocks.5.attn/Constant_1854" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1791608" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="network.backbone.trunk.blocks.5.attn/reshape_11/aten.reshape.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="344,reshape_11:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="network.backbone.trunk.blocks.5.attn.proj/Constant_159" type="Const" version="opset1">
			<data element_type="u8" shape="384, 384" offset="10806032" size="147456" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="Convert_182470" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="network.backbone.trunk.blocks.5.attn.proj/Constant_159/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1" offset="10953488" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="Convert_182473" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="network.backbone.trunk.blocks.5.attn.proj/Constant_159/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="network.backbone.trunk.blocks.5.attn.proj/Constant_159/scale" type="Const" version="opset1">
			<data element_type="f16" shape="384, 1" offset="10953872" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="network.backbone.trunk.blocks.5.attn.proj/Constant_159/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="network.backbone.trunk.blocks.5.attn.proj/Constant_159/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="network.backbone.trunk.blocks.5.attn.proj/linear_21/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="Constant_14944" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="10954640" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="Multiply_14741" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="network.backbone.trunk.blocks.5.ls1/Constant_14945" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="10956176" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="network.backbone.trunk.blocks.5.ls1/mul_16/aten.mul.Tensor/Multiply" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="347,mul_16:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="network.backbone.trunk.blocks.5/add_11/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="348,add_11:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="network.backbone.trunk.blocks.5.norm2/layer_norm_11/aten.layer_norm.default/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="1337972" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="network.backbone.trunk.blocks.5.norm2/layer_norm_11/aten.layer_norm.default/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="network.backbone.trunk.blocks.5.norm2/Constant_14946" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="10957712" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="network.backbone.trunk.blocks.5.norm2/layer_norm_11/aten.layer_norm.default/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="network.backbone.trunk.blocks.5.norm2/Constant_14947" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="10959248" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="network.backbone.trunk.blocks.5.norm2/layer_norm_11/aten.layer_norm.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="349,layer_norm_11:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="network.backbone.trunk.blocks.5.mlp.fc1/Constant_169" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 384" offset="10960784" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="Convert_77248" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="network.backbone.trunk.blocks.5.mlp.fc1/Constant_169/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 1" offset="11550608" size="1536" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="Convert_77251" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="network.backbone.trunk.blocks.5.mlp.fc1/Constant_169/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="network.backbone.trunk.blocks.5.mlp.fc1/Constant_169/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1536, 1" offset="11552144" size="3072" />
			<output>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="network.backbone.trunk.blocks.5.mlp.fc1/Constant_169/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="network.backbone.trunk.blocks.5.mlp.fc1/Constant_169/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="network.backbone.trunk.blocks.5.mlp.fc1/linear_22/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="network.backbone.trunk.blocks.5.mlp.fc1/Constant_14948" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1536" offset="11555216" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="network.backbone.trunk.blocks.5.mlp.fc1/linear_22/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="350,linear_22:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="network.backbone.trunk.blocks.5.mlp.act/gelu_5/aten.gelu.default/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="351,gelu_5:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="network.backbone.trunk.blocks.5.mlp.fc2/Constant_173" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1536" offset="11561360" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="Convert_82786" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="network.backbone.trunk.blocks.5.mlp.fc2/Constant_173/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1" offset="12151184" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="Convert_82789" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="network.backbone.trunk.blocks.5.mlp.fc2/Constant_173/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="network.backbone.trunk.blocks.5.mlp.fc2/Constant_173/scale" type="Const" version="opset1">
			<data element_type="f16" shape="384, 1" offset="12151568" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="network.backbone.trunk.blocks.5.mlp.fc2/Constant_173/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="network.backbone.trunk.blocks.5.mlp.fc2/Constant_173/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="network.backbone.trunk.blocks.5.mlp.fc2/linear_23/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="Constant_14949" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="12152336" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="Multiply_14745" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="network.backbone.trunk.blocks.5.ls2/Constant_14950" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="12153872" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="network.backbone.trunk.blocks.5.ls2/mul_17/aten.mul.Tensor/Multiply" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="355,mul_17:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="network.backbone.trunk.blocks.5/add_12/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="356,add_12:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="network.backbone.trunk.blocks.6.norm1/layer_norm_12/aten.layer_norm.default/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="1337972" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="network.backbone.trunk.blocks.6.norm1/layer_norm_12/aten.layer_norm.default/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="network.backbone.trunk.blocks.6.norm1/Constant_14951" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="12155408" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="network.backbone.trunk.blocks.6.norm1/layer_norm_12/aten.layer_norm.default/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="network.backbone.trunk.blocks.6.norm1/Constant_14952" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="12156944" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="network.backbone.trunk.blocks.6.norm1/layer_norm_12/aten.layer_norm.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="357,layer_norm_12:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="network.backbone.trunk.blocks.6.attn.qkv/Constant_183" type="Const" version="opset1">
			<data element_type="u8" shape="1152, 384" offset="12158480" size="442368" />
			<output>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="Convert_143704" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="network.backbone.trunk.blocks.6.attn.qkv/Constant_183/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1152, 1" offset="12600848" size="1152" />
			<output>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="Convert_143707" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="network.backbone.trunk.blocks.6.attn.qkv/Constant_183/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="network.backbone.trunk.blocks.6.attn.qkv/Constant_183/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1152, 1" offset="12602000" size="2304" />
			<output>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="network.backbone.trunk.blocks.6.attn.qkv/Constant_183/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="network.backbone.trunk.blocks.6.attn.qkv/Constant_183/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="network.backbone.trunk.blocks.6.attn.qkv/linear_24/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="network.backbone.trunk.blocks.6.attn.qkv/Constant_14953" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1152" offset="12604304" size="4608" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="network.backbone.trunk.blocks.6.attn.qkv/linear_24/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="358,linear_24:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="network.backbone.trunk.blocks.6.attn/Constant_1927" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1791480" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="network.backbone.trunk.blocks.6.attn/reshape_12/aten.reshape.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="359,reshape_12:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="network.backbone.trunk.blocks.6.attn/Constant_1929" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1791520" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="network.backbone.trunk.blocks.6.attn/permute_7/aten.permute.default/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="360,permute_7:0">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="network.backbone.trunk.blocks.6.attn/Constant_1941" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="547" name="network.backbone.trunk.blocks.6.attn/network.backbone.trunk.blocks.6.attn/network.backbone.trunk.blocks.6.attn/Constant_1938" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="network.backbone.trunk.blocks.6.attn/unbind_7/aten.unbind.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="362,getitem_19:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="network.backbone.trunk.blocks.6.attn/Constant_14954" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1791560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="network.backbone.trunk.blocks.6.attn/mul_18/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="365,mul_18:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="network.backbone.trunk.blocks.6.attn/Constant_1943" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="552" name="network.backbone.trunk.blocks.6.attn/unbind_7/aten.unbind.int/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="363,getitem_20:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="network.backbone.trunk.blocks.6.attn/Constant_1945" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="554" name="network.backbone.trunk.blocks.6.attn/unbind_7/aten.unbind.int/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="364,getitem_21:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="network.backbone.trunk.blocks.6.attn/Constant_14540" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1608" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="556" name="network.backbone.trunk.blocks.6.attn/Constant_14539" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1791584" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="557" name="network.backbone.trunk.blocks.6.attn/matmul_13/aten.matmul.default/MatMul" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32" names="370,matmul_13:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="network.backbone.trunk.blocks.6.attn/transpose_14/aten.transpose.int/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="1791588" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="network.backbone.trunk.blocks.6.attn/transpose_14/aten.transpose.int/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="371,transpose_14:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="network.backbone.trunk.blocks.6.attn/Constant_2088" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1791608" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="network.backbone.trunk.blocks.6.attn/reshape_13/aten.reshape.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="372,reshape_13:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="network.backbone.trunk.blocks.6.attn.proj/Constant_187" type="Const" version="opset1">
			<data element_type="u8" shape="384, 384" offset="12608912" size="147456" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="Convert_188008" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="network.backbone.trunk.blocks.6.attn.proj/Constant_187/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1" offset="12756368" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="Convert_188011" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="network.backbone.trunk.blocks.6.attn.proj/Constant_187/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="network.backbone.trunk.blocks.6.attn.proj/Constant_187/scale" type="Const" version="opset1">
			<data element_type="f16" shape="384, 1" offset="12756752" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="network.backbone.trunk.blocks.6.attn.proj/Constant_187/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="network.backbone.trunk.blocks.6.attn.proj/Constant_187/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="network.backbone.trunk.blocks.6.attn.proj/linear_25/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="Constant_14955" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="12757520" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="Multiply_14749" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="network.backbone.trunk.blocks.6.ls1/Constant_14956" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="12759056" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="network.backbone.trunk.blocks.6.ls1/mul_19/aten.mul.Tensor/Multiply" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="375,mul_19:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="network.backbone.trunk.blocks.6/add_13/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="376,add_13:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="network.backbone.trunk.blocks.6.norm2/layer_norm_13/aten.layer_norm.default/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="1337972" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="network.backbone.trunk.blocks.6.norm2/layer_norm_13/aten.layer_norm.default/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="network.backbone.trunk.blocks.6.norm2/Constant_14957" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="12760592" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="network.backbone.trunk.blocks.6.norm2/layer_norm_13/aten.layer_norm.default/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="network.backbone.trunk.blocks.6.norm2/Constant_14958" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="12762128" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="network.backbone.trunk.blocks.6.norm2/layer_norm_13/aten.layer_norm.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="377,layer_norm_13:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="network.backbone.trunk.blocks.6.mlp.fc1/Constant_197" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 384" offset="12763664" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="Convert_88324" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="network.backbone.trunk.blocks.6.mlp.fc1/Constant_197/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 1" offset="13353488" size="1536" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="Convert_88327" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="network.backbone.trunk.blocks.6.mlp.fc1/Constant_197/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="network.backbone.trunk.blocks.6.mlp.fc1/Constant_197/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1536, 1" offset="13355024" size="3072" />
			<output>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="network.backbone.trunk.blocks.6.mlp.fc1/Constant_197/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="network.backbone.trunk.blocks.6.mlp.fc1/Constant_197/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="network.backbone.trunk.blocks.6.mlp.fc1/linear_26/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="network.backbone.trunk.blocks.6.mlp.fc1/Constant_14959" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1536" offset="13358096" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="network.backbone.trunk.blocks.6.mlp.fc1/linear_26/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="378,linear_26:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="network.backbone.trunk.blocks.6.mlp.act/gelu_6/aten.gelu.default/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="379,gelu_6:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="network.backbone.trunk.blocks.6.mlp.fc2/Constant_201" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1536" offset="13364240" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="Convert_93862" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="network.backbone.trunk.blocks.6.mlp.fc2/Constant_201/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1" offset="13954064" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="Convert_93865" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="network.backbone.trunk.blocks.6.mlp.fc2/Constant_201/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="network.backbone.trunk.blocks.6.mlp.fc2/Constant_201/scale" type="Const" version="opset1">
			<data element_type="f16" shape="384, 1" offset="13954448" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="network.backbone.trunk.blocks.6.mlp.fc2/Constant_201/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="network.backbone.trunk.blocks.6.mlp.fc2/Constant_201/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="network.backbone.trunk.blocks.6.mlp.fc2/linear_27/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="Constant_14960" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="13955216" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="Multiply_14753" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="network.backbone.trunk.blocks.6.ls2/Constant_14961" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="13956752" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="network.backbone.trunk.blocks.6.ls2/mul_20/aten.mul.Tensor/Multiply" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="383,mul_20:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="network.backbone.trunk.blocks.6/add_14/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="384,add_14:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="network.backbone.trunk.blocks.7.norm1/layer_norm_14/aten.layer_norm.default/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="1337972" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="network.backbone.trunk.blocks.7.norm1/layer_norm_14/aten.layer_norm.default/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="network.backbone.trunk.blocks.7.norm1/Constant_14962" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="13958288" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="network.backbone.trunk.blocks.7.norm1/layer_norm_14/aten.layer_norm.default/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="network.backbone.trunk.blocks.7.norm1/Constant_14963" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="13959824" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="network.backbone.trunk.blocks.7.norm1/layer_norm_14/aten.layer_norm.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="385,layer_norm_14:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="network.backbone.trunk.blocks.7.attn.qkv/Constant_211" type="Const" version="opset1">
			<data element_type="u8" shape="1152, 384" offset="13961360" size="442368" />
			<output>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="Convert_149242" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="network.backbone.trunk.blocks.7.attn.qkv/Constant_211/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1152, 1" offset="14403728" size="1152" />
			<output>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="Convert_149245" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="network.backbone.trunk.blocks.7.attn.qkv/Constant_211/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="network.backbone.trunk.blocks.7.attn.qkv/Constant_211/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1152, 1" offset="14404880" size="2304" />
			<output>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="network.backbone.trunk.blocks.7.attn.qkv/Constant_211/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1152</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="network.backbone.trunk.blocks.7.attn.qkv/Constant_211/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="network.backbone.trunk.blocks.7.attn.qkv/linear_28/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1152</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="network.backbone.trunk.blocks.7.attn.qkv/Constant_14964" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1152" offset="14407184" size="4608" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="network.backbone.trunk.blocks.7.attn.qkv/linear_28/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="386,linear_28:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="network.backbone.trunk.blocks.7.attn/Constant_2161" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1791480" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="network.backbone.trunk.blocks.7.attn/reshape_14/aten.reshape.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="387,reshape_14:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="network.backbone.trunk.blocks.7.attn/Constant_2163" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1791520" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="network.backbone.trunk.blocks.7.attn/permute_8/aten.permute.default/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="388,permute_8:0">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="network.backbone.trunk.blocks.7.attn/Constant_2175" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="630" name="network.backbone.trunk.blocks.7.attn/network.backbone.trunk.blocks.7.attn/network.backbone.trunk.blocks.7.attn/Constant_2172" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="network.backbone.trunk.blocks.7.attn/unbind_8/aten.unbind.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="390,getitem_22:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="network.backbone.trunk.blocks.7.attn/Constant_14965" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1791560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="network.backbone.trunk.blocks.7.attn/mul_21/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="393,mul_21:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="network.backbone.trunk.blocks.7.attn/Constant_2177" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="635" name="network.backbone.trunk.blocks.7.attn/unbind_8/aten.unbind.int/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="391,getitem_23:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="network.backbone.trunk.blocks.7.attn/Constant_2179" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="637" name="network.backbone.trunk.blocks.7.attn/unbind_8/aten.unbind.int/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="392,getitem_24:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="network.backbone.trunk.blocks.7.attn/Constant_14555" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1608" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="639" name="network.backbone.trunk.blocks.7.attn/Constant_14554" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1791584" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="640" name="network.backbone.trunk.blocks.7.attn/matmul_15/aten.matmul.default/MatMul" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32" names="398,matmul_15:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="network.backbone.trunk.blocks.7.attn/transpose_16/aten.transpose.int/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="1791588" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="network.backbone.trunk.blocks.7.attn/transpose_16/aten.transpose.int/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>101</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="399,transpose_16:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="network.backbone.trunk.blocks.7.attn/Constant_2322" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1791608" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="network.backbone.trunk.blocks.7.attn/reshape_15/aten.reshape.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="400,reshape_15:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="network.backbone.trunk.blocks.7.attn.proj/Constant_215" type="Const" version="opset1">
			<data element_type="u8" shape="384, 384" offset="14411792" size="147456" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="Convert_193546" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="network.backbone.trunk.blocks.7.attn.proj/Constant_215/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1" offset="14559248" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="Convert_193549" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="network.backbone.trunk.blocks.7.attn.proj/Constant_215/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="network.backbone.trunk.blocks.7.attn.proj/Constant_215/scale" type="Const" version="opset1">
			<data element_type="f16" shape="384, 1" offset="14559632" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="network.backbone.trunk.blocks.7.attn.proj/Constant_215/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="network.backbone.trunk.blocks.7.attn.proj/Constant_215/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="network.backbone.trunk.blocks.7.attn.proj/linear_29/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="Constant_14966" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="14560400" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="Multiply_14757" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="network.backbone.trunk.blocks.7.ls1/Constant_14967" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="14561936" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="network.backbone.trunk.blocks.7.ls1/mul_22/aten.mul.Tensor/Multiply" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="403,mul_22:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="network.backbone.trunk.blocks.7/add_15/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="404,add_15:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="network.backbone.trunk.blocks.7.norm2/layer_norm_15/aten.layer_norm.default/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="1337972" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="network.backbone.trunk.blocks.7.norm2/layer_norm_15/aten.layer_norm.default/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="network.backbone.trunk.blocks.7.norm2/Constant_14968" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="14563472" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="network.backbone.trunk.blocks.7.norm2/layer_norm_15/aten.layer_norm.default/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="network.backbone.trunk.blocks.7.norm2/Constant_14969" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="14565008" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="network.backbone.trunk.blocks.7.norm2/layer_norm_15/aten.layer_norm.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="405,layer_norm_15:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="network.backbone.trunk.blocks.7.mlp.fc1/Constant_225" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 384" offset="14566544" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="Convert_99400" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="network.backbone.trunk.blocks.7.mlp.fc1/Constant_225/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 1" offset="15156368" size="1536" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="Convert_99403" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="network.backbone.trunk.blocks.7.mlp.fc1/Constant_225/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="network.backbone.trunk.blocks.7.mlp.fc1/Constant_225/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1536, 1" offset="15157904" size="3072" />
			<output>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="network.backbone.trunk.blocks.7.mlp.fc1/Constant_225/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="network.backbone.trunk.blocks.7.mlp.fc1/Constant_225/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="network.backbone.trunk.blocks.7.mlp.fc1/linear_30/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="network.backbone.trunk.blocks.7.mlp.fc1/Constant_14970" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1536" offset="15160976" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="network.backbone.trunk.blocks.7.mlp.fc1/linear_30/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="406,linear_30:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="network.backbone.trunk.blocks.7.mlp.act/gelu_7/aten.gelu.default/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="407,gelu_7:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="network.backbone.trunk.blocks.7.mlp.fc2/Constant_229" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1536" offset="15167120" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="Convert_104938" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="network.backbone.trunk.blocks.7.mlp.fc2/Constant_229/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1" offset="15756944" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="Convert_104941" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="network.backbone.trunk.blocks.7.mlp.fc2/Constant_229/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="network.backbone.trunk.blocks.7.mlp.fc2/Constant_229/scale" type="Const" version="opset1">
			<data element_type="f16" shape="384, 1" offset="15757328" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="network.backbone.trunk.blocks.7.mlp.fc2/Constant_229/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="network.backbone.trunk.blocks.7.mlp.fc2/Constant_229/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="network.backbone.trunk.blocks.7.mlp.fc2/linear_31/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="Constant_14971" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="15758096" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="Multiply_14761" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="network.backbone.trunk.blocks.7.ls2/Constant_14972" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="15759632" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="network.backbone.trunk.blocks.7.ls2/mul_23/aten.mul.Tensor/Multiply" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="411,mul_23:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="network.backbone.trunk.blocks.7/add_16/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="412,add_16:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="network.backbone.trunk.norm/layer_norm_16/aten.layer_norm.default/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="1337972" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="network.backbone.trunk.norm/layer_norm_16/aten.layer_norm.default/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="network.backbone.trunk.norm/Constant_14973" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="15761168" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="network.backbone.trunk.norm/layer_norm_16/aten.layer_norm.default/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="network.backbone.trunk.norm/Constant_14974" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="15762704" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="network.backbone.trunk.norm/layer_norm_16/aten.layer_norm.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="413,layer_norm_16:0">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="network.backbone/Constant_2400" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="network.backbone/Constant_2404" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="15764240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="network.backbone/Constant_2408" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="network.backbone/Constant_2396" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="network.backbone/slice_1/aten.slice.Tensor/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>101</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="414,slice_1:0">
					<dim>1</dim>
					<dim>100</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="network.backbone/transpose_17/aten.transpose.int/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="1182824" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="network.backbone/transpose_17/aten.transpose.int/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="415,transpose_17:0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="network.backbone/Constant_15143" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="15764248" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="network.backbone/unflatten/aten.unflatten.int/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>100</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="416,unflatten:0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="network.backbone.enlarge.0/Constant_239" type="Const" version="opset1">
			<data element_type="f32" shape="256, 384, 1, 1" offset="15764280" size="393216" />
			<output>
				<port id="0" precision="FP32" names="118,network_backbone_upsample_0_weight:0">
					<dim>256</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="network.backbone.enlarge.0/conv2d_1/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="network.backbone.enlarge.0/conv2d_1/aten.conv2d.default/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 256, 1, 1" offset="16157496" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="network.backbone.enlarge.0/conv2d_1/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="417,conv2d_1:0">
					<dim>1</dim>
					<dim>256</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="network.backbone.enlarge.1/pixel_shuffle/aten.pixel_shuffle.default/Reshape_2" type="DepthToSpace" version="opset1">
			<data block_size="2" mode="depth_first" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="418,pixel_shuffle:0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="network.backbone.stem.0/Constant_243" type="Const" version="opset1">
			<data element_type="f32" shape="32, 3, 4, 4" offset="16158520" size="6144" />
			<output>
				<port id="0" precision="FP32" names="120,network_backbone_stem_0_weight:0">
					<dim>32</dim>
					<dim>3</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="network.backbone.stem.0/conv2d_2/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="4, 4" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>160</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>40</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="network.backbone.stem.0/conv2d_2/aten.conv2d.default/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="16164664" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="network.backbone.stem.0/conv2d_2/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>40</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="419,conv2d_2:0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>40</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="network.backbone.stem.1/relu/aten.relu.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>40</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="420,relu:0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>40</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="network.backbone.stem.2/Constant_247" type="Const" version="opset1">
			<data element_type="f32" shape="64, 32, 4, 4" offset="16164792" size="131072" />
			<output>
				<port id="0" precision="FP32" names="122,network_backbone_stem_2_weight:0">
					<dim>64</dim>
					<dim>32</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="network.backbone.stem.2/conv2d_3/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>40</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="network.backbone.stem.2/conv2d_3/aten.conv2d.default/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="16295864" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="network.backbone.stem.2/conv2d_3/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="421,conv2d_3:0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="network.backbone/add_17/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="422,add_17:0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="network.backbone.blend.0/relu_1/aten.relu.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="423,relu_1:0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="network.backbone.blend.1/Constant_251" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64, 3, 3" offset="16296120" size="147456" />
			<output>
				<port id="0" precision="FP32" names="124,network_backbone_output_conv_1_weight:0">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="network.backbone.blend.1/conv2d_4/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="network.backbone.blend.1/conv2d_4/aten.conv2d.default/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="16443576" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="network.backbone.blend.1/conv2d_4/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="424,426,conv2d_4:0,to_1:0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="network.roi_heads.mask_roi_pool/Constant_4573" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="727" name="network.roi_heads.box_roi_pool/Constant_3697" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="728" name="network.rpn.head.conv.0.0/Constant_255" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64, 3, 3" offset="16443832" size="147456" />
			<output>
				<port id="0" precision="FP32" names="126,network_rpn_head_conv_0_0_weight:0">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="network.rpn.head.conv.0.0/conv2d_5/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="network.rpn.head.conv.0.0/conv2d_5/aten.conv2d.default/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="16591288" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="network.rpn.head.conv.0.0/conv2d_5/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="449_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="network.rpn.head.conv.0.1/relu_/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="449,input0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="network.rpn.head.bbox_pred/Constant_263" type="Const" version="opset1">
			<data element_type="f32" shape="48, 64, 1, 1" offset="16591544" size="12288" />
			<output>
				<port id="0" precision="FP32" names="130,network_rpn_head_bbox_pred_weight:0">
					<dim>48</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="network.rpn.head.bbox_pred/conv2d_7/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="network.rpn.head.bbox_pred/conv2d_7/aten.conv2d.default/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="16603832" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="network.rpn.head.bbox_pred/conv2d_7/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="452,conv2d_7:0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="Constant_2915" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="16604024" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="permute_10/aten.permute.default/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="455,permute_10:0">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="Constant_15126" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="16604056" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="reshape_19/aten.reshape.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="457,459,reshape_19:0,to_3:0">
					<dim>4800</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="Constant_3022" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="Constant_3026" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="15764240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="Constant_3030" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16604072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="Constant_3018" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="slice_2/aten.slice.Tensor/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="475,476,div_2:0,slice_2:0">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="unsqueeze_4/aten.unsqueeze.default/Unsqueeze" type="Const" version="opset1">
			<data element_type="f32" shape="4800, 1" offset="16604080" size="19200" />
			<output>
				<port id="0" precision="FP32" names="485,494,unsqueeze_4:0,unsqueeze_8:0">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="mul_28/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="486,mul_28:0">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="unsqueeze_5/aten.unsqueeze.default/Unsqueeze" type="Const" version="opset1">
			<data element_type="f32" shape="4800, 1" offset="16623280" size="19200" />
			<output>
				<port id="0" precision="FP32" names="487,unsqueeze_5:0">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="add_21/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="488,add_21:0">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="Constant_3072" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="Constant_3076" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="15764240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="Constant_3080" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16604072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="Constant_3068" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="slice_4/aten.slice.Tensor/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="479,480,div_4:0,slice_4:0">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="Constant_14975" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="16642480" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="clamp/aten.clamp.default/Minimum" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="483,clamp:0">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="exp/aten.exp.default/Exp" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="493,exp:0">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="Constant_14766" type="Const" version="opset1">
			<data element_type="f32" shape="4800, 1" offset="16642484" size="19200" />
			<output>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="mul_33/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="504,mul_33:0">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="sub_3/aten.sub.Tensor/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="505,sub_3:0">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="stack_3/aten.stack.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="16661684" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="762" name="stack_3/aten.stack.default/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="763" name="Constant_3047" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="Constant_3051" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="15764240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="Constant_3055" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16604072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="Constant_3043" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="slice_3/aten.slice.Tensor/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="477,478,div_3:0,slice_3:0">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="768" name="unsqueeze_6/aten.unsqueeze.default/Unsqueeze" type="Const" version="opset1">
			<data element_type="f32" shape="4800, 1" offset="16661688" size="19200" />
			<output>
				<port id="0" precision="FP32" names="489,497,unsqueeze_6:0,unsqueeze_9:0">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="mul_29/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="490,mul_29:0">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="unsqueeze_7/aten.unsqueeze.default/Unsqueeze" type="Const" version="opset1">
			<data element_type="f32" shape="4800, 1" offset="16680888" size="19200" />
			<output>
				<port id="0" precision="FP32" names="491,unsqueeze_7:0">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="add_22/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="492,add_22:0">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="Constant_3097" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16700088" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="Constant_3101" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="15764240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="Constant_3105" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16604072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="Constant_3093" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="776" name="slice_5/aten.slice.Tensor/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="481,482,div_5:0,slice_5:0">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="777" name="Constant_14976" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="16642480" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="clamp_1/aten.clamp.default/Minimum" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="484,clamp_1:0">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="exp_1/aten.exp.default/Exp" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="496,exp_1:0">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="Constant_14769" type="Const" version="opset1">
			<data element_type="f32" shape="4800, 1" offset="16700096" size="19200" />
			<output>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="mul_32/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="501,mul_32:0">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="sub_4/aten.sub.Tensor/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="506,sub_4:0">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="stack_3/aten.stack.default/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="add_23/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="507,add_23:0">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="stack_3/aten.stack.default/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="add_24/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="508,add_24:0">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="stack_3/aten.stack.default/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="788" name="stack_3/aten.stack.default/Concat" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="509,stack_3:0">
					<dim>4800</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="Constant_15128" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="16719296" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="790" name="reshape_21/aten.reshape.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4800</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="511,reshape_21:0">
					<dim>1</dim>
					<dim>4800</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="clamp_2/aten.clamp.default/Minimum" type="Clamp" version="opset1">
			<data min="0" max="160" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4800</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="512,clamp_2:0">
					<dim>1</dim>
					<dim>4800</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="network.rpn.head.cls_logits/Constant_259" type="Const" version="opset1">
			<data element_type="f32" shape="12, 64, 1, 1" offset="16719320" size="3072" />
			<output>
				<port id="0" precision="FP32" names="128,network_rpn_head_cls_logits_weight:0">
					<dim>12</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="network.rpn.head.cls_logits/conv2d_6/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="network.rpn.head.cls_logits/conv2d_6/aten.conv2d.default/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 12, 1, 1" offset="16722392" size="48" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="network.rpn.head.cls_logits/conv2d_6/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="451,conv2d_6:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="Constant_2893" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="16604024" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="permute_9/aten.permute.default/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="453,permute_9:0">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="Constant_15144" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="16722440" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="flatten_1/aten.flatten.using_ints/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="454,514,flatten_1:0,to_5:0">
					<dim>1</dim>
					<dim>4800</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="sigmoid/aten.sigmoid.default/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4800</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="515,sigmoid:0">
					<dim>1</dim>
					<dim>4800</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="Constant_3264" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16722456" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="802" name="topk/aten.topk.default/TopK" type="TopK" version="opset11">
			<data axis="-1" mode="max" sort="value" index_element_type="i64" stable="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4800</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="517,getitem_27:0">
					<dim>1</dim>
					<dim>100</dim>
				</port>
				<port id="3" precision="I64" names="518,getitem_28:0">
					<dim>1</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="Constant_3280" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="804" name="unsqueeze_10/aten.unsqueeze.default/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>100</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="519,unsqueeze_10:0">
					<dim>1</dim>
					<dim>100</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="expand_1/aten.expand.default/Abs" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="16722464" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="expand_1/aten.expand.default/Broadcast" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>100</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="520,expand_1:0">
					<dim>1</dim>
					<dim>100</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="gather/aten.gather.default/Convert" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>100</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
					<dim>100</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="gather/aten.gather.default/GatherElements" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4800</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
					<dim>100</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="521,gather:0">
					<dim>1</dim>
					<dim>100</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="Constant_3300" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="unbind_9/aten.unbind.int/Gather" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="523,getitem_29:0">
					<dim>100</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="Constant_3416" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="812" name="unsqueeze_13/aten.unsqueeze.default/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>100</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="538,543,unsqueeze_11:0,unsqueeze_13:0">
					<dim>100</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="Constant_3425" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="Constant_3429" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="15764240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="Constant_3433" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="Constant_3421" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="slice_8/aten.slice.Tensor/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>100</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="544,slice_8:0">
					<dim>100</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="Constant_3435" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="819" name="unsqueeze_14/aten.unsqueeze.default/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>100</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="540,545,unsqueeze_12:0,unsqueeze_14:0">
					<dim>1</dim>
					<dim>100</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="Constant_3444" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="Constant_3448" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="15764240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="Constant_3452" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="Constant_3440" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="824" name="slice_9/aten.slice.Tensor/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="546,slice_9:0">
					<dim>1</dim>
					<dim>100</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="min_1/aten.min.other/Minimum" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>100</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="547,min_1:0">
					<dim>100</dim>
					<dim>100</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="826" name="Constant_3383" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="827" name="Constant_3387" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="828" name="Constant_3391" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="829" name="Constant_3379" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="830" name="slice_6/aten.slice.Tensor/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>100</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="539,slice_6:0">
					<dim>100</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="831" name="Constant_3402" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="Constant_3406" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="Constant_3410" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="Constant_3398" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="835" name="slice_7/aten.slice.Tensor/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="541,slice_7:0">
					<dim>1</dim>
					<dim>100</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="max_1/aten.max.other/Maximum" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>100</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="542,max_1:0">
					<dim>100</dim>
					<dim>100</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="sub_9/aten.sub.Tensor/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>100</dim>
					<dim>100</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>100</dim>
					<dim>100</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="548,sub_9:0">
					<dim>100</dim>
					<dim>100</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="Constant_14977" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1608" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="839" name="clamp_3/aten.clamp.default/Maximum" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>100</dim>
					<dim>100</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="549,clamp_3:0">
					<dim>100</dim>
					<dim>100</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="840" name="Constant_3471" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="841" name="Constant_3470" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="842" name="select_14/aten.select.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>100</dim>
					<dim>100</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="550,select_14:0">
					<dim>100</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="Constant_3476" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="844" name="Constant_3475" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="845" name="select_15/aten.select.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>100</dim>
					<dim>100</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="551,select_15:0">
					<dim>100</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="mul_36/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>100</dim>
					<dim>100</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>100</dim>
					<dim>100</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="552,mul_36:0">
					<dim>100</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="Constant_3313" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="848" name="Constant_3312" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="849" name="select_6/aten.select.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>100</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="524,531,select_10:0,select_6:0">
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="850" name="Constant_3318" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="851" name="Constant_3317" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="852" name="select_7/aten.select.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>100</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="525,532,select_11:0,select_7:0">
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="853" name="sub_5/aten.sub.Tensor/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>100</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>100</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="526,533,sub_5:0,sub_7:0">
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="854" name="Constant_3327" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16700088" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="855" name="Constant_3326" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="856" name="select_8/aten.select.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>100</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="527,534,select_12:0,select_8:0">
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="Constant_3332" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="858" name="Constant_3331" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="859" name="select_9/aten.select.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>100</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="528,535,select_13:0,select_9:0">
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="sub_6/aten.sub.Tensor/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>100</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>100</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="529,536,sub_6:0,sub_8:0">
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="861" name="mul_34/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>100</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>100</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="530,537,mul_34:0,mul_35:0">
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="Constant_3482" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="863" name="unsqueeze_15/aten.unsqueeze.default/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>100</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="553,unsqueeze_15:0">
					<dim>100</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="864" name="Constant_3484" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="865" name="unsqueeze_16/aten.unsqueeze.default/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>100</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="554,unsqueeze_16:0">
					<dim>1</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="add_25/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>100</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="555,add_25:0">
					<dim>100</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="sub_10/aten.sub.Tensor/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>100</dim>
					<dim>100</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>100</dim>
					<dim>100</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="556,sub_10:0">
					<dim>100</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="868" name="div_6/aten.div.Tensor/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>100</dim>
					<dim>100</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>100</dim>
					<dim>100</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="557,div_6:0">
					<dim>100</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="stack_4/aten.stack.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1608" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="870" name="stack_4/aten.stack.default/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>100</dim>
					<dim>100</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="558,stack_4:0">
					<dim>1</dim>
					<dim>100</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="Constant_14978" type="Const" version="opset1">
			<data element_type="f32" shape="1, 100, 100" offset="16722488" size="40000" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="872" name="mul_37/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
					<dim>100</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
					<dim>100</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="561,mul_37:0">
					<dim>1</dim>
					<dim>100</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="Constant_3552" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="amax/aten.amax.default/ReduceMax" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
					<dim>100</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="562,amax:0">
					<dim>1</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="Constant_14979" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="16762488" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="le/aten.le.Scalar/LessEqual" type="LessEqual" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="563,le:0">
					<dim>1</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="877" name="mul_38/aten.mul.Tensor/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>1</dim>
					<dim>100</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="878" name="mul_38/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="564,mul_38:0">
					<dim>1</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="879" name="Constant_3579" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16762496" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="880" name="topk_1/aten.topk.default/TopK" type="TopK" version="opset11">
			<data axis="-1" mode="max" sort="value" index_element_type="i64" stable="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="566,getitem_30:0">
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="3" precision="I64" names="567,getitem_31:0">
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="881" name="Constant_3595" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="882" name="unsqueeze_17/aten.unsqueeze.default/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="568,unsqueeze_17:0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="expand_2/aten.expand.default/Abs" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="16722464" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="expand_2/aten.expand.default/Broadcast" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="569,expand_2:0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="gather_1/aten.gather.default/Convert" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="gather_1/aten.gather.default/GatherElements" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="570,gather_1:0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="887" name="Constant_3615" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="888" name="unbind_10/aten.unbind.int/Gather" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="572,587,cat_2:0,getitem_32:0">
					<dim>16</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="889" name="network.roi_heads.box_roi_pool/Constant_3686" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="network.roi_heads.box_roi_pool/Constant_3690" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="network.roi_heads.box_roi_pool/Constant_3694" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="892" name="network.roi_heads.box_roi_pool/Constant_3682" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="893" name="network.roi_heads.box_roi_pool/slice_10/aten.slice.Tensor/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="588,slice_10:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="894" name="network.roi_heads.box_roi_pool/full_like/aten.full_like.default/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="895" name="network.roi_heads.box_roi_pool/full_like/aten.full_like.default/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="network.roi_heads.box_roi_pool/full_like/aten.full_like.default/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="589,590,cat_3:0,full_like:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="897" name="network.roi_heads.box_roi_pool/cat_4/aten.cat.default/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="591,cat_4:0">
					<dim>16</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="898" name="network.roi_heads.box_roi_pool/roi_align/torchvision.roi_align.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="16762504" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="899" name="network.roi_heads.box_roi_pool/network.roi_heads.box_roi_pool/roi_align/torchvision.roi_align.default/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="16762520" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="900" name="network.roi_heads.box_roi_pool/roi_align/torchvision.roi_align.default/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>16</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="901" name="network.roi_heads.box_roi_pool/roi_align/torchvision.roi_align.default/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="1608" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="902" name="network.roi_heads.box_roi_pool/roi_align/torchvision.roi_align.default/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="903" name="network.roi_heads.box_roi_pool/Constant_9045" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16762528" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="904" name="network.roi_heads.box_roi_pool/roi_align/torchvision.roi_align.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="905" name="network.roi_heads.box_roi_pool/roi_align/torchvision.roi_align.default/Convert_1" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="906" name="network.roi_heads.box_roi_pool/roi_align/torchvision.roi_align.default/ROIAlign" type="ROIAlign" version="opset9">
			<data pooled_h="7" pooled_w="7" sampling_ratio="1" spatial_scale="0.125" mode="avg" aligned_mode="asymmetric" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="2" precision="I32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="592,roi_align:0">
					<dim>16</dim>
					<dim>64</dim>
					<dim>7</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="907" name="network.roi_heads.box_head/Concat_9238" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="16762536" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="908" name="network.roi_heads.box_head/flatten_4/aten.flatten.using_ints/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>7</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="593,flatten_4:0">
					<dim>16</dim>
					<dim>3136</dim>
				</port>
			</output>
		</layer>
		<layer id="909" name="network.roi_heads.box_head.fc6/Constant_267" type="Const" version="opset1">
			<data element_type="f32" shape="256, 3136" offset="16762552" size="3211264" />
			<output>
				<port id="0" precision="FP32" names="132,network_roi_heads_box_head_fc6_weight:0">
					<dim>256</dim>
					<dim>3136</dim>
				</port>
			</output>
		</layer>
		<layer id="910" name="network.roi_heads.box_head.fc6/linear_32/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>3136</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>3136</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="911" name="network.roi_heads.box_head.fc6/Constant_14980" type="Const" version="opset1">
			<data element_type="f32" shape="1, 256" offset="19973816" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="912" name="network.roi_heads.box_head.fc6/linear_32/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="594,linear_32:0">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="913" name="network.roi_heads.box_head/relu_2/aten.relu.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="595,relu_2:0">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="914" name="network.roi_heads.box_head.fc7/Constant_271" type="Const" version="opset1">
			<data element_type="f32" shape="256, 256" offset="19974840" size="262144" />
			<output>
				<port id="0" precision="FP32" names="134,network_roi_heads_box_head_fc7_weight:0">
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="915" name="network.roi_heads.box_head.fc7/linear_33/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="916" name="network.roi_heads.box_head.fc7/Constant_14981" type="Const" version="opset1">
			<data element_type="f32" shape="1, 256" offset="20236984" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="network.roi_heads.box_head.fc7/linear_33/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="596,linear_33:0">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="918" name="network.roi_heads.box_head/relu_3/aten.relu.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="597,598,flatten_5:0,relu_3:0">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="919" name="network.roi_heads.box_predictor.bbox_pred/Constant_279" type="Const" version="opset1">
			<data element_type="f32" shape="8, 256" offset="20238008" size="8192" />
			<output>
				<port id="0" precision="FP32" names="138,network_roi_heads_box_predictor_bbox_pred_weight:0">
					<dim>8</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="920" name="network.roi_heads.box_predictor.bbox_pred/linear_35/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="921" name="network.roi_heads.box_predictor.bbox_pred/Constant_14982" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8" offset="20246200" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="922" name="network.roi_heads.box_predictor.bbox_pred/linear_35/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="600,linear_35:0">
					<dim>16</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="923" name="Constant_3798" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16604072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="924" name="Constant_3802" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="15764240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="Constant_3806" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="926" name="Constant_3794" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="slice_11/aten.slice.Tensor/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="601,602,604,reshape_22:0,slice_11:0,to_6:0">
					<dim>16</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="928" name="Constant_3893" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="929" name="Constant_3897" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="15764240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="930" name="Constant_3901" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16604072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="931" name="Constant_3889" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="932" name="slice_12/aten.slice.Tensor/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="620,slice_12:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="933" name="Constant_14983" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="20246232" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="934" name="div_7/aten.div.Tensor/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="621,div_7:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="935" name="Constant_3817" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="20246240" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="936" name="reshape_23/aten.reshape.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="605,607,reshape_23:0,to_7:0">
					<dim>16</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="937" name="Constant_3829" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="938" name="Constant_3828" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="939" name="select_16/aten.select.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="608,select_16:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="940" name="Constant_3834" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="941" name="Constant_3833" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="942" name="select_17/aten.select.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="609,614,select_17:0,select_20:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="943" name="sub_11/aten.sub.Tensor/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="610,sub_11:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="944" name="Constant_3998" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="945" name="unsqueeze_18/aten.unsqueeze.default/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="630,639,unsqueeze_18:0,unsqueeze_22:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="946" name="mul_41/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="631,mul_41:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="947" name="Constant_14984" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="20246256" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="948" name="mul_39/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="615,mul_39:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="949" name="add_26/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="616,add_26:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="950" name="Constant_4004" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="951" name="unsqueeze_19/aten.unsqueeze.default/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="632,unsqueeze_19:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="952" name="add_28/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="633,add_28:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="953" name="Constant_14987" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="20246256" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="954" name="Constant_3943" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="955" name="Constant_3947" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="15764240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="956" name="Constant_3951" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16604072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="957" name="Constant_3939" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="958" name="slice_14/aten.slice.Tensor/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="624,slice_14:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="959" name="Constant_14985" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="20246260" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="div_9/aten.div.Tensor/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="625,div_9:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="961" name="Constant_14986" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="16642480" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="clamp_4/aten.clamp.default/Minimum" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="628,clamp_4:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="963" name="exp_2/aten.exp.default/Exp" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="638,exp_2:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="964" name="mul_43/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="640,mul_43:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="965" name="mul_46/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="649,mul_46:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="966" name="sub_13/aten.sub.Tensor/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="650,sub_13:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="967" name="stack_5/aten.stack.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="16661684" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="968" name="stack_5/aten.stack.default/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="969" name="Constant_3918" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="970" name="Constant_3922" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="15764240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="971" name="Constant_3926" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16604072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="972" name="Constant_3914" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="973" name="slice_13/aten.slice.Tensor/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="622,slice_13:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="974" name="Constant_14988" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="20246232" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="975" name="div_8/aten.div.Tensor/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="623,div_8:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="976" name="Constant_3843" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16700088" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="977" name="Constant_3842" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="978" name="select_18/aten.select.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="611,select_18:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="979" name="Constant_3848" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="980" name="Constant_3847" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="981" name="select_19/aten.select.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="612,617,select_19:0,select_21:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="982" name="sub_12/aten.sub.Tensor/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="613,sub_12:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="983" name="Constant_4010" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="984" name="unsqueeze_20/aten.unsqueeze.default/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="634,642,unsqueeze_20:0,unsqueeze_23:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="985" name="mul_42/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="635,mul_42:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="986" name="Constant_14989" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="20246256" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="987" name="mul_40/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="618,mul_40:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="988" name="add_27/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="619,add_27:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="989" name="Constant_4016" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="990" name="unsqueeze_21/aten.unsqueeze.default/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="636,unsqueeze_21:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="991" name="add_29/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="637,add_29:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="992" name="Constant_14992" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="20246256" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="993" name="Constant_3968" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16700088" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="994" name="Constant_3972" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="15764240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="995" name="Constant_3976" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16604072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="996" name="Constant_3964" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="997" name="slice_15/aten.slice.Tensor/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="626,slice_15:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="998" name="Constant_14990" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="20246260" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="999" name="div_10/aten.div.Tensor/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="627,div_10:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1000" name="Constant_14991" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="16642480" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1001" name="clamp_5/aten.clamp.default/Minimum" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="629,clamp_5:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1002" name="exp_3/aten.exp.default/Exp" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="641,exp_3:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1003" name="mul_44/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="643,mul_44:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1004" name="mul_45/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="646,mul_45:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1005" name="sub_14/aten.sub.Tensor/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="651,sub_14:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1006" name="stack_5/aten.stack.default/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1007" name="add_30/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="652,add_30:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1008" name="stack_5/aten.stack.default/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1009" name="add_31/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="653,add_31:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1010" name="stack_5/aten.stack.default/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1011" name="stack_5/aten.stack.default/Concat" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="654,stack_5:0">
					<dim>16</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1012" name="Constant_15132" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="20246264" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1013" name="reshape_24/aten.reshape.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="656,reshape_24:0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1014" name="clamp_6/aten.clamp.default/Minimum" type="Clamp" version="opset1">
			<data min="0" max="160" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="657,clamp_6:0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1015" name="network.roi_heads.box_predictor.cls_score/Constant_275" type="Const" version="opset1">
			<data element_type="f32" shape="2, 256" offset="20246288" size="2048" />
			<output>
				<port id="0" precision="FP32" names="136,network_roi_heads_box_predictor_cls_score_weight:0">
					<dim>2</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1016" name="network.roi_heads.box_predictor.cls_score/linear_34/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1017" name="network.roi_heads.box_predictor.cls_score/Constant_14993" type="Const" version="opset1">
			<data element_type="f32" shape="1, 2" offset="20248336" size="8" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1018" name="network.roi_heads.box_predictor.cls_score/linear_34/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="599,659,linear_34:0,to_8:0">
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1019" name="softmax_8/aten.softmax.int/Softmax" type="SoftMax" version="opset8">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="660,softmax_8:0">
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1020" name="Constant_4128" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1021" name="Constant_4127" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1022" name="select_22/aten.select.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="661,select_22:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1023" name="Constant_4130" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="20248344" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1024" name="reshape_25/aten.reshape.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="662,reshape_25:0">
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1025" name="Constant_4140" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16762496" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1026" name="topk_2/aten.topk.default/TopK" type="TopK" version="opset11">
			<data axis="-1" mode="max" sort="value" index_element_type="i64" stable="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="664,getitem_33:0">
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="3" precision="I64" names="665,getitem_34:0">
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1027" name="Constant_4156" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1028" name="unsqueeze_24/aten.unsqueeze.default/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="666,unsqueeze_24:0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1029" name="expand_3/aten.expand.default/Abs" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="16722464" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1030" name="expand_3/aten.expand.default/Broadcast" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="667,expand_3:0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1031" name="gather_2/aten.gather.default/Convert" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1032" name="gather_2/aten.gather.default/GatherElements" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="668,gather_2:0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1033" name="Constant_4176" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1034" name="unbind_11/aten.unbind.int/Gather" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="670,getitem_35:0">
					<dim>16</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1035" name="Constant_4292" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1036" name="unsqueeze_27/aten.unsqueeze.default/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="685,690,unsqueeze_25:0,unsqueeze_27:0">
					<dim>16</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1037" name="Constant_4301" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1038" name="Constant_4305" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="15764240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1039" name="Constant_4309" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1040" name="Constant_4297" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1041" name="slice_18/aten.slice.Tensor/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="691,slice_18:0">
					<dim>16</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1042" name="Constant_4311" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1043" name="unsqueeze_28/aten.unsqueeze.default/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="687,692,unsqueeze_26:0,unsqueeze_28:0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1044" name="Constant_4320" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1045" name="Constant_4324" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="15764240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1046" name="Constant_4328" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1047" name="Constant_4316" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1048" name="slice_19/aten.slice.Tensor/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="693,slice_19:0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1049" name="min_2/aten.min.other/Minimum" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="694,min_2:0">
					<dim>16</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1050" name="Constant_4259" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1051" name="Constant_4263" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1052" name="Constant_4267" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1053" name="Constant_4255" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1054" name="slice_16/aten.slice.Tensor/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="686,slice_16:0">
					<dim>16</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1055" name="Constant_4278" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1056" name="Constant_4282" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1057" name="Constant_4286" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1058" name="Constant_4274" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1059" name="slice_17/aten.slice.Tensor/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="688,slice_17:0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1060" name="max_2/aten.max.other/Maximum" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="689,max_2:0">
					<dim>16</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1061" name="sub_19/aten.sub.Tensor/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="695,sub_19:0">
					<dim>16</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1062" name="Constant_14994" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1608" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1063" name="clamp_7/aten.clamp.default/Maximum" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="696,clamp_7:0">
					<dim>16</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1064" name="Constant_4347" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1065" name="Constant_4346" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1066" name="select_31/aten.select.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="697,select_31:0">
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1067" name="Constant_4352" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1068" name="Constant_4351" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1069" name="select_32/aten.select.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="698,select_32:0">
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1070" name="mul_49/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="699,mul_49:0">
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1071" name="Constant_4189" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1072" name="Constant_4188" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1073" name="select_23/aten.select.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="671,678,select_23:0,select_27:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1074" name="Constant_4194" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1075" name="Constant_4193" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1076" name="select_24/aten.select.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="672,679,select_24:0,select_28:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1077" name="sub_15/aten.sub.Tensor/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="673,680,sub_15:0,sub_17:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1078" name="Constant_4203" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16700088" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1079" name="Constant_4202" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1080" name="select_25/aten.select.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="674,681,select_25:0,select_29:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1081" name="Constant_4208" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1082" name="Constant_4207" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1083" name="select_26/aten.select.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="675,682,select_26:0,select_30:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1084" name="sub_16/aten.sub.Tensor/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="676,683,sub_16:0,sub_18:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1085" name="mul_47/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="677,684,mul_47:0,mul_48:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1086" name="Constant_4358" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1087" name="unsqueeze_29/aten.unsqueeze.default/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="700,unsqueeze_29:0">
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1088" name="Constant_4360" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1089" name="unsqueeze_30/aten.unsqueeze.default/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="701,unsqueeze_30:0">
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1090" name="add_32/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="702,add_32:0">
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1091" name="sub_20/aten.sub.Tensor/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="703,sub_20:0">
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1092" name="div_11/aten.div.Tensor/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="704,div_11:0">
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1093" name="stack_6/aten.stack.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1608" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1094" name="stack_6/aten.stack.default/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="705,stack_6:0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1095" name="Constant_14995" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 16" offset="20248360" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1096" name="mul_50/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="708,mul_50:0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1097" name="Constant_4428" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1098" name="amax_1/aten.amax.default/ReduceMax" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="709,amax_1:0">
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1099" name="Constant_14996" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="20249384" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1100" name="le_1/aten.le.Scalar/LessEqual" type="LessEqual" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="710,le_1:0">
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1101" name="mul_51/aten.mul.Tensor/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1102" name="mul_51/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="711,mul_51:0">
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1103" name="Constant_4455" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16700088" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1104" name="topk_3/aten.topk.default/TopK" type="TopK" version="opset11">
			<data axis="-1" mode="max" sort="value" index_element_type="i64" stable="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_36:0">
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="I64" names="714,getitem_37:0">
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1105" name="Constant_4471" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1106" name="unsqueeze_31/aten.unsqueeze.default/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="715,unsqueeze_31:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1107" name="expand_4/aten.expand.default/Abs" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="16722464" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1108" name="expand_4/aten.expand.default/Broadcast" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="716,expand_4:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1109" name="gather_3/aten.gather.default/Convert" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1110" name="gather_3/aten.gather.default/GatherElements" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="gather_3:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1111" name="Constant_4491" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1112" name="unbind_12/aten.unbind.int/Gather" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="719,734,cat_5:0,getitem_38:0">
					<dim>3</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1113" name="network.roi_heads.mask_roi_pool/Constant_4562" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1114" name="network.roi_heads.mask_roi_pool/Constant_4566" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1115" name="network.roi_heads.mask_roi_pool/Constant_4570" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1116" name="network.roi_heads.mask_roi_pool/Constant_4558" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1117" name="network.roi_heads.mask_roi_pool/slice_20/aten.slice.Tensor/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="735,slice_20:0">
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1118" name="network.roi_heads.mask_roi_pool/full_like_1/aten.full_like.default/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1119" name="network.roi_heads.mask_roi_pool/full_like_1/aten.full_like.default/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1120" name="network.roi_heads.mask_roi_pool/full_like_1/aten.full_like.default/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="736,737,cat_6:0,full_like_1:0">
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1121" name="network.roi_heads.mask_roi_pool/cat_7/aten.cat.default/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="738,cat_7:0">
					<dim>3</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1122" name="network.roi_heads.mask_roi_pool/roi_align_1/torchvision.roi_align.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="16762504" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1123" name="network.roi_heads.mask_roi_pool/network.roi_heads.mask_roi_pool/roi_align_1/torchvision.roi_align.default/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="16762520" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1124" name="network.roi_heads.mask_roi_pool/roi_align_1/torchvision.roi_align.default/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>3</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1125" name="network.roi_heads.mask_roi_pool/roi_align_1/torchvision.roi_align.default/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="1608" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1126" name="network.roi_heads.mask_roi_pool/roi_align_1/torchvision.roi_align.default/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1127" name="network.roi_heads.mask_roi_pool/Constant_9046" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16762528" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1128" name="network.roi_heads.mask_roi_pool/roi_align_1/torchvision.roi_align.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1129" name="network.roi_heads.mask_roi_pool/roi_align_1/torchvision.roi_align.default/Convert_1" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1130" name="network.roi_heads.mask_roi_pool/roi_align_1/torchvision.roi_align.default/ROIAlign" type="ROIAlign" version="opset9">
			<data pooled_h="14" pooled_w="14" sampling_ratio="1" spatial_scale="0.125" mode="avg" aligned_mode="asymmetric" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
					<dim>4</dim>
				</port>
				<port id="2" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="739,roi_align_1:0">
					<dim>3</dim>
					<dim>64</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1131" name="network.roi_heads.mask_head.0.0/Constant_283" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64, 3, 3" offset="20249388" size="147456" />
			<output>
				<port id="0" precision="FP32" names="140,network_roi_heads_mask_head_0_0_weight:0">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1132" name="network.roi_heads.mask_head.0.0/conv2d_8/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>64</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>3</dim>
					<dim>64</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1133" name="network.roi_heads.mask_head.0.0/conv2d_8/aten.conv2d.default/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="20396844" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1134" name="network.roi_heads.mask_head.0.0/conv2d_8/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>64</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="740_1">
					<dim>3</dim>
					<dim>64</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1135" name="network.roi_heads.mask_head.0.1/relu__1/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>64</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="740,input0_3">
					<dim>3</dim>
					<dim>64</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1136" name="network.roi_heads.mask_head.1.0/Constant_287" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64, 3, 3" offset="20397100" size="147456" />
			<output>
				<port id="0" precision="FP32" names="142,network_roi_heads_mask_head_1_0_weight:0">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1137" name="network.roi_heads.mask_head.1.0/conv2d_9/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>64</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>3</dim>
					<dim>64</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1138" name="network.roi_heads.mask_head.1.0/conv2d_9/aten.conv2d.default/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="20544556" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1139" name="network.roi_heads.mask_head.1.0/conv2d_9/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>64</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="742_1">
					<dim>3</dim>
					<dim>64</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1140" name="network.roi_heads.mask_head.1.1/relu__2/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>64</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="742,input0_4">
					<dim>3</dim>
					<dim>64</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1141" name="network.roi_heads.mask_head.2.0/Constant_291" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64, 3, 3" offset="20544812" size="147456" />
			<output>
				<port id="0" precision="FP32" names="144,network_roi_heads_mask_head_2_0_weight:0">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1142" name="network.roi_heads.mask_head.2.0/conv2d_10/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>64</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>3</dim>
					<dim>64</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1143" name="network.roi_heads.mask_head.2.0/conv2d_10/aten.conv2d.default/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="20692268" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1144" name="network.roi_heads.mask_head.2.0/conv2d_10/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>64</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="744_1">
					<dim>3</dim>
					<dim>64</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1145" name="network.roi_heads.mask_head.2.1/relu__3/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>64</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="744,input0_5">
					<dim>3</dim>
					<dim>64</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1146" name="Constant_295" type="Const" version="opset1">
			<data element_type="f32" shape="64, 32, 2, 2" offset="20692524" size="32768" />
			<output>
				<port id="0" precision="FP32" names="146,network_roi_heads_mask_predictor_conv5_mask_weight:0">
					<dim>64</dim>
					<dim>32</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1147" name="ConvolutionBackpropData_4734" type="ConvolutionBackpropData" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" output_padding="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>64</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>3</dim>
					<dim>32</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1148" name="network.roi_heads.mask_predictor.conv5_mask/conv_transpose2d/aten.conv_transpose2d.input/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="20725292" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1149" name="network.roi_heads.mask_predictor.conv5_mask/conv_transpose2d/aten.conv_transpose2d.input/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>32</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="746_1">
					<dim>3</dim>
					<dim>32</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1150" name="network.roi_heads.mask_predictor.relu/relu__4/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>32</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="746,input0_6">
					<dim>3</dim>
					<dim>32</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1151" name="network.roi_heads.mask_predictor.mask_fcn_logits/Constant_299" type="Const" version="opset1">
			<data element_type="f32" shape="2, 32, 1, 1" offset="20725420" size="256" />
			<output>
				<port id="0" precision="FP32" names="148,network_roi_heads_mask_predictor_mask_fcn_logits_weight:0">
					<dim>2</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1152" name="network.roi_heads.mask_predictor.mask_fcn_logits/conv2d_11/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>32</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>3</dim>
					<dim>2</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1153" name="network.roi_heads.mask_predictor.mask_fcn_logits/conv2d_11/aten.conv2d.default/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 2, 1, 1" offset="20725676" size="8" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1154" name="network.roi_heads.mask_predictor.mask_fcn_logits/conv2d_11/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>2</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="748,conv2d_11:0">
					<dim>3</dim>
					<dim>2</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1155" name="Constant_4788" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1156" name="Constant_4787" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1791568" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1157" name="select_33/aten.select.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>2</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="749,select_33:0">
					<dim>3</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1158" name="sigmoid_1/aten.sigmoid.default/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="750,sigmoid_1:0">
					<dim>3</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1159" name="Constant_15145" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="20725688" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1160" name="unflatten_1/aten.unflatten.int/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unflatten_1:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1161" name="Result_4828" type="Result" version="opset1" output_names="getitem_36:0">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
		</layer>
		<layer id="1162" name="Result_4829" type="Result" version="opset1" output_names="gather_3:0">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
			</input>
		</layer>
		<layer id="1163" name="Result_4830" type="Result" version="opset1" output_names="unflatten_1:0">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="2" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="24" to-port="0" />
		<edge from-layer="2" from-port="1" to-layer="4" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="4" to-port="1" />
		<edge from-layer="4" from-port="2" to-layer="6" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="6" to-port="1" />
		<edge from-layer="6" from-port="2" to-layer="9" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="9" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="9" to-port="2" />
		<edge from-layer="9" from-port="3" to-layer="11" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="11" to-port="1" />
		<edge from-layer="11" from-port="2" to-layer="13" to-port="0" />
		<edge from-layer="12" from-port="0" to-layer="13" to-port="1" />
		<edge from-layer="13" from-port="2" to-layer="15" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="15" to-port="1" />
		<edge from-layer="15" from-port="2" to-layer="712" to-port="0" />
		<edge from-layer="15" from-port="2" to-layer="17" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="17" to-port="1" />
		<edge from-layer="17" from-port="2" to-layer="19" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="19" to-port="1" />
		<edge from-layer="19" from-port="2" to-layer="21" to-port="0" />
		<edge from-layer="20" from-port="0" to-layer="21" to-port="1" />
		<edge from-layer="21" from-port="2" to-layer="23" to-port="0" />
		<edge from-layer="22" from-port="0" to-layer="23" to-port="1" />
		<edge from-layer="23" from-port="2" to-layer="24" to-port="1" />
		<edge from-layer="24" from-port="2" to-layer="26" to-port="0" />
		<edge from-layer="25" from-port="0" to-layer="26" to-port="1" />
		<edge from-layer="26" from-port="2" to-layer="28" to-port="0" />
		<edge from-layer="26" from-port="2" to-layer="77" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="28" to-port="1" />
		<edge from-layer="28" from-port="2" to-layer="30" to-port="0" />
		<edge from-layer="29" from-port="0" to-layer="30" to-port="1" />
		<edge from-layer="30" from-port="2" to-layer="32" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="32" to-port="1" />
		<edge from-layer="32" from-port="2" to-layer="41" to-port="0" />
		<edge from-layer="33" from-port="0" to-layer="34" to-port="0" />
		<edge from-layer="34" from-port="1" to-layer="37" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="36" to-port="0" />
		<edge from-layer="36" from-port="1" to-layer="37" to-port="1" />
		<edge from-layer="37" from-port="2" to-layer="39" to-port="0" />
		<edge from-layer="38" from-port="0" to-layer="39" to-port="1" />
		<edge from-layer="39" from-port="2" to-layer="40" to-port="0" />
		<edge from-layer="40" from-port="1" to-layer="41" to-port="1" />
		<edge from-layer="41" from-port="2" to-layer="43" to-port="0" />
		<edge from-layer="42" from-port="0" to-layer="43" to-port="1" />
		<edge from-layer="43" from-port="2" to-layer="45" to-port="0" />
		<edge from-layer="44" from-port="0" to-layer="45" to-port="1" />
		<edge from-layer="45" from-port="2" to-layer="47" to-port="0" />
		<edge from-layer="46" from-port="0" to-layer="47" to-port="1" />
		<edge from-layer="47" from-port="2" to-layer="54" to-port="0" />
		<edge from-layer="47" from-port="2" to-layer="50" to-port="0" />
		<edge from-layer="47" from-port="2" to-layer="56" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="50" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="54" to-port="2" />
		<edge from-layer="49" from-port="0" to-layer="56" to-port="2" />
		<edge from-layer="49" from-port="0" to-layer="50" to-port="2" />
		<edge from-layer="50" from-port="3" to-layer="52" to-port="0" />
		<edge from-layer="51" from-port="0" to-layer="52" to-port="1" />
		<edge from-layer="52" from-port="2" to-layer="59" to-port="0" />
		<edge from-layer="53" from-port="0" to-layer="54" to-port="1" />
		<edge from-layer="54" from-port="3" to-layer="59" to-port="1" />
		<edge from-layer="55" from-port="0" to-layer="56" to-port="1" />
		<edge from-layer="56" from-port="3" to-layer="59" to-port="2" />
		<edge from-layer="57" from-port="0" to-layer="59" to-port="3" />
		<edge from-layer="58" from-port="0" to-layer="59" to-port="4" />
		<edge from-layer="59" from-port="5" to-layer="61" to-port="0" />
		<edge from-layer="60" from-port="0" to-layer="61" to-port="1" />
		<edge from-layer="61" from-port="2" to-layer="63" to-port="0" />
		<edge from-layer="62" from-port="0" to-layer="63" to-port="1" />
		<edge from-layer="63" from-port="2" to-layer="72" to-port="0" />
		<edge from-layer="64" from-port="0" to-layer="65" to-port="0" />
		<edge from-layer="65" from-port="1" to-layer="68" to-port="0" />
		<edge from-layer="66" from-port="0" to-layer="67" to-port="0" />
		<edge from-layer="67" from-port="1" to-layer="68" to-port="1" />
		<edge from-layer="68" from-port="2" to-layer="70" to-port="0" />
		<edge from-layer="69" from-port="0" to-layer="70" to-port="1" />
		<edge from-layer="70" from-port="2" to-layer="71" to-port="0" />
		<edge from-layer="71" from-port="1" to-layer="72" to-port="1" />
		<edge from-layer="72" from-port="2" to-layer="74" to-port="0" />
		<edge from-layer="73" from-port="0" to-layer="74" to-port="1" />
		<edge from-layer="74" from-port="2" to-layer="76" to-port="0" />
		<edge from-layer="75" from-port="0" to-layer="76" to-port="1" />
		<edge from-layer="76" from-port="2" to-layer="77" to-port="1" />
		<edge from-layer="77" from-port="2" to-layer="79" to-port="0" />
		<edge from-layer="77" from-port="2" to-layer="109" to-port="0" />
		<edge from-layer="78" from-port="0" to-layer="79" to-port="1" />
		<edge from-layer="79" from-port="2" to-layer="81" to-port="0" />
		<edge from-layer="80" from-port="0" to-layer="81" to-port="1" />
		<edge from-layer="81" from-port="2" to-layer="83" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="83" to-port="1" />
		<edge from-layer="83" from-port="2" to-layer="92" to-port="0" />
		<edge from-layer="84" from-port="0" to-layer="85" to-port="0" />
		<edge from-layer="85" from-port="1" to-layer="88" to-port="0" />
		<edge from-layer="86" from-port="0" to-layer="87" to-port="0" />
		<edge from-layer="87" from-port="1" to-layer="88" to-port="1" />
		<edge from-layer="88" from-port="2" to-layer="90" to-port="0" />
		<edge from-layer="89" from-port="0" to-layer="90" to-port="1" />
		<edge from-layer="90" from-port="2" to-layer="91" to-port="0" />
		<edge from-layer="91" from-port="1" to-layer="92" to-port="1" />
		<edge from-layer="92" from-port="2" to-layer="94" to-port="0" />
		<edge from-layer="93" from-port="0" to-layer="94" to-port="1" />
		<edge from-layer="94" from-port="2" to-layer="95" to-port="0" />
		<edge from-layer="95" from-port="1" to-layer="104" to-port="0" />
		<edge from-layer="96" from-port="0" to-layer="97" to-port="0" />
		<edge from-layer="97" from-port="1" to-layer="100" to-port="0" />
		<edge from-layer="98" from-port="0" to-layer="99" to-port="0" />
		<edge from-layer="99" from-port="1" to-layer="100" to-port="1" />
		<edge from-layer="100" from-port="2" to-layer="102" to-port="0" />
		<edge from-layer="101" from-port="0" to-layer="102" to-port="1" />
		<edge from-layer="102" from-port="2" to-layer="103" to-port="0" />
		<edge from-layer="103" from-port="1" to-layer="104" to-port="1" />
		<edge from-layer="104" from-port="2" to-layer="106" to-port="0" />
		<edge from-layer="105" from-port="0" to-layer="106" to-port="1" />
		<edge from-layer="106" from-port="2" to-layer="108" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="108" to-port="1" />
		<edge from-layer="108" from-port="2" to-layer="109" to-port="1" />
		<edge from-layer="109" from-port="2" to-layer="160" to-port="0" />
		<edge from-layer="109" from-port="2" to-layer="111" to-port="0" />
		<edge from-layer="110" from-port="0" to-layer="111" to-port="1" />
		<edge from-layer="111" from-port="2" to-layer="113" to-port="0" />
		<edge from-layer="112" from-port="0" to-layer="113" to-port="1" />
		<edge from-layer="113" from-port="2" to-layer="115" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="115" to-port="1" />
		<edge from-layer="115" from-port="2" to-layer="124" to-port="0" />
		<edge from-layer="116" from-port="0" to-layer="117" to-port="0" />
		<edge from-layer="117" from-port="1" to-layer="120" to-port="0" />
		<edge from-layer="118" from-port="0" to-layer="119" to-port="0" />
		<edge from-layer="119" from-port="1" to-layer="120" to-port="1" />
		<edge from-layer="120" from-port="2" to-layer="122" to-port="0" />
		<edge from-layer="121" from-port="0" to-layer="122" to-port="1" />
		<edge from-layer="122" from-port="2" to-layer="123" to-port="0" />
		<edge from-layer="123" from-port="1" to-layer="124" to-port="1" />
		<edge from-layer="124" from-port="2" to-layer="126" to-port="0" />
		<edge from-layer="125" from-port="0" to-layer="126" to-port="1" />
		<edge from-layer="126" from-port="2" to-layer="128" to-port="0" />
		<edge from-layer="127" from-port="0" to-layer="128" to-port="1" />
		<edge from-layer="128" from-port="2" to-layer="130" to-port="0" />
		<edge from-layer="129" from-port="0" to-layer="130" to-port="1" />
		<edge from-layer="130" from-port="2" to-layer="133" to-port="0" />
		<edge from-layer="130" from-port="2" to-layer="137" to-port="0" />
		<edge from-layer="130" from-port="2" to-layer="139" to-port="0" />
		<edge from-layer="131" from-port="0" to-layer="133" to-port="1" />
		<edge from-layer="132" from-port="0" to-layer="133" to-port="2" />
		<edge from-layer="132" from-port="0" to-layer="137" to-port="2" />
		<edge from-layer="132" from-port="0" to-layer="139" to-port="2" />
		<edge from-layer="133" from-port="3" to-layer="135" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="135" to-port="1" />
		<edge from-layer="135" from-port="2" to-layer="142" to-port="0" />
		<edge from-layer="136" from-port="0" to-layer="137" to-port="1" />
		<edge from-layer="137" from-port="3" to-layer="142" to-port="1" />
		<edge from-layer="138" from-port="0" to-layer="139" to-port="1" />
		<edge from-layer="139" from-port="3" to-layer="142" to-port="2" />
		<edge from-layer="140" from-port="0" to-layer="142" to-port="3" />
		<edge from-layer="141" from-port="0" to-layer="142" to-port="4" />
		<edge from-layer="142" from-port="5" to-layer="144" to-port="0" />
		<edge from-layer="143" from-port="0" to-layer="144" to-port="1" />
		<edge from-layer="144" from-port="2" to-layer="146" to-port="0" />
		<edge from-layer="145" from-port="0" to-layer="146" to-port="1" />
		<edge from-layer="146" from-port="2" to-layer="155" to-port="0" />
		<edge from-layer="147" from-port="0" to-layer="148" to-port="0" />
		<edge from-layer="148" from-port="1" to-layer="151" to-port="0" />
		<edge from-layer="149" from-port="0" to-layer="150" to-port="0" />
		<edge from-layer="150" from-port="1" to-layer="151" to-port="1" />
		<edge from-layer="151" from-port="2" to-layer="153" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="153" to-port="1" />
		<edge from-layer="153" from-port="2" to-layer="154" to-port="0" />
		<edge from-layer="154" from-port="1" to-layer="155" to-port="1" />
		<edge from-layer="155" from-port="2" to-layer="157" to-port="0" />
		<edge from-layer="156" from-port="0" to-layer="157" to-port="1" />
		<edge from-layer="157" from-port="2" to-layer="159" to-port="0" />
		<edge from-layer="158" from-port="0" to-layer="159" to-port="1" />
		<edge from-layer="159" from-port="2" to-layer="160" to-port="1" />
		<edge from-layer="160" from-port="2" to-layer="192" to-port="0" />
		<edge from-layer="160" from-port="2" to-layer="162" to-port="0" />
		<edge from-layer="161" from-port="0" to-layer="162" to-port="1" />
		<edge from-layer="162" from-port="2" to-layer="164" to-port="0" />
		<edge from-layer="163" from-port="0" to-layer="164" to-port="1" />
		<edge from-layer="164" from-port="2" to-layer="166" to-port="0" />
		<edge from-layer="165" from-port="0" to-layer="166" to-port="1" />
		<edge from-layer="166" from-port="2" to-layer="175" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="168" to-port="0" />
		<edge from-layer="168" from-port="1" to-layer="171" to-port="0" />
		<edge from-layer="169" from-port="0" to-layer="170" to-port="0" />
		<edge from-layer="170" from-port="1" to-layer="171" to-port="1" />
		<edge from-layer="171" from-port="2" to-layer="173" to-port="0" />
		<edge from-layer="172" from-port="0" to-layer="173" to-port="1" />
		<edge from-layer="173" from-port="2" to-layer="174" to-port="0" />
		<edge from-layer="174" from-port="1" to-layer="175" to-port="1" />
		<edge from-layer="175" from-port="2" to-layer="177" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="177" to-port="1" />
		<edge from-layer="177" from-port="2" to-layer="178" to-port="0" />
		<edge from-layer="178" from-port="1" to-layer="187" to-port="0" />
		<edge from-layer="179" from-port="0" to-layer="180" to-port="0" />
		<edge from-layer="180" from-port="1" to-layer="183" to-port="0" />
		<edge from-layer="181" from-port="0" to-layer="182" to-port="0" />
		<edge from-layer="182" from-port="1" to-layer="183" to-port="1" />
		<edge from-layer="183" from-port="2" to-layer="185" to-port="0" />
		<edge from-layer="184" from-port="0" to-layer="185" to-port="1" />
		<edge from-layer="185" from-port="2" to-layer="186" to-port="0" />
		<edge from-layer="186" from-port="1" to-layer="187" to-port="1" />
		<edge from-layer="187" from-port="2" to-layer="189" to-port="0" />
		<edge from-layer="188" from-port="0" to-layer="189" to-port="1" />
		<edge from-layer="189" from-port="2" to-layer="191" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="191" to-port="1" />
		<edge from-layer="191" from-port="2" to-layer="192" to-port="1" />
		<edge from-layer="192" from-port="2" to-layer="243" to-port="0" />
		<edge from-layer="192" from-port="2" to-layer="194" to-port="0" />
		<edge from-layer="193" from-port="0" to-layer="194" to-port="1" />
		<edge from-layer="194" from-port="2" to-layer="196" to-port="0" />
		<edge from-layer="195" from-port="0" to-layer="196" to-port="1" />
		<edge from-layer="196" from-port="2" to-layer="198" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="198" to-port="1" />
		<edge from-layer="198" from-port="2" to-layer="207" to-port="0" />
		<edge from-layer="199" from-port="0" to-layer="200" to-port="0" />
		<edge from-layer="200" from-port="1" to-layer="203" to-port="0" />
		<edge from-layer="201" from-port="0" to-layer="202" to-port="0" />
		<edge from-layer="202" from-port="1" to-layer="203" to-port="1" />
		<edge from-layer="203" from-port="2" to-layer="205" to-port="0" />
		<edge from-layer="204" from-port="0" to-layer="205" to-port="1" />
		<edge from-layer="205" from-port="2" to-layer="206" to-port="0" />
		<edge from-layer="206" from-port="1" to-layer="207" to-port="1" />
		<edge from-layer="207" from-port="2" to-layer="209" to-port="0" />
		<edge from-layer="208" from-port="0" to-layer="209" to-port="1" />
		<edge from-layer="209" from-port="2" to-layer="211" to-port="0" />
		<edge from-layer="210" from-port="0" to-layer="211" to-port="1" />
		<edge from-layer="211" from-port="2" to-layer="213" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="213" to-port="1" />
		<edge from-layer="213" from-port="2" to-layer="216" to-port="0" />
		<edge from-layer="213" from-port="2" to-layer="222" to-port="0" />
		<edge from-layer="213" from-port="2" to-layer="220" to-port="0" />
		<edge from-layer="214" from-port="0" to-layer="216" to-port="1" />
		<edge from-layer="215" from-port="0" to-layer="220" to-port="2" />
		<edge from-layer="215" from-port="0" to-layer="222" to-port="2" />
		<edge from-layer="215" from-port="0" to-layer="216" to-port="2" />
		<edge from-layer="216" from-port="3" to-layer="218" to-port="0" />
		<edge from-layer="217" from-port="0" to-layer="218" to-port="1" />
		<edge from-layer="218" from-port="2" to-layer="225" to-port="0" />
		<edge from-layer="219" from-port="0" to-layer="220" to-port="1" />
		<edge from-layer="220" from-port="3" to-layer="225" to-port="1" />
		<edge from-layer="221" from-port="0" to-layer="222" to-port="1" />
		<edge from-layer="222" from-port="3" to-layer="225" to-port="2" />
		<edge from-layer="223" from-port="0" to-layer="225" to-port="3" />
		<edge from-layer="224" from-port="0" to-layer="225" to-port="4" />
		<edge from-layer="225" from-port="5" to-layer="227" to-port="0" />
		<edge from-layer="226" from-port="0" to-layer="227" to-port="1" />
		<edge from-layer="227" from-port="2" to-layer="229" to-port="0" />
		<edge from-layer="228" from-port="0" to-layer="229" to-port="1" />
		<edge from-layer="229" from-port="2" to-layer="238" to-port="0" />
		<edge from-layer="230" from-port="0" to-layer="231" to-port="0" />
		<edge from-layer="231" from-port="1" to-layer="234" to-port="0" />
		<edge from-layer="232" from-port="0" to-layer="233" to-port="0" />
		<edge from-layer="233" from-port="1" to-layer="234" to-port="1" />
		<edge from-layer="234" from-port="2" to-layer="236" to-port="0" />
		<edge from-layer="235" from-port="0" to-layer="236" to-port="1" />
		<edge from-layer="236" from-port="2" to-layer="237" to-port="0" />
		<edge from-layer="237" from-port="1" to-layer="238" to-port="1" />
		<edge from-layer="238" from-port="2" to-layer="240" to-port="0" />
		<edge from-layer="239" from-port="0" to-layer="240" to-port="1" />
		<edge from-layer="240" from-port="2" to-layer="242" to-port="0" />
		<edge from-layer="241" from-port="0" to-layer="242" to-port="1" />
		<edge from-layer="242" from-port="2" to-layer="243" to-port="1" />
		<edge from-layer="243" from-port="2" to-layer="275" to-port="0" />
		<edge from-layer="243" from-port="2" to-layer="245" to-port="0" />
		<edge from-layer="244" from-port="0" to-layer="245" to-port="1" />
		<edge from-layer="245" from-port="2" to-layer="247" to-port="0" />
		<edge from-layer="246" from-port="0" to-layer="247" to-port="1" />
		<edge from-layer="247" from-port="2" to-layer="249" to-port="0" />
		<edge from-layer="248" from-port="0" to-layer="249" to-port="1" />
		<edge from-layer="249" from-port="2" to-layer="258" to-port="0" />
		<edge from-layer="250" from-port="0" to-layer="251" to-port="0" />
		<edge from-layer="251" from-port="1" to-layer="254" to-port="0" />
		<edge from-layer="252" from-port="0" to-layer="253" to-port="0" />
		<edge from-layer="253" from-port="1" to-layer="254" to-port="1" />
		<edge from-layer="254" from-port="2" to-layer="256" to-port="0" />
		<edge from-layer="255" from-port="0" to-layer="256" to-port="1" />
		<edge from-layer="256" from-port="2" to-layer="257" to-port="0" />
		<edge from-layer="257" from-port="1" to-layer="258" to-port="1" />
		<edge from-layer="258" from-port="2" to-layer="260" to-port="0" />
		<edge from-layer="259" from-port="0" to-layer="260" to-port="1" />
		<edge from-layer="260" from-port="2" to-layer="261" to-port="0" />
		<edge from-layer="261" from-port="1" to-layer="270" to-port="0" />
		<edge from-layer="262" from-port="0" to-layer="263" to-port="0" />
		<edge from-layer="263" from-port="1" to-layer="266" to-port="0" />
		<edge from-layer="264" from-port="0" to-layer="265" to-port="0" />
		<edge from-layer="265" from-port="1" to-layer="266" to-port="1" />
		<edge from-layer="266" from-port="2" to-layer="268" to-port="0" />
		<edge from-layer="267" from-port="0" to-layer="268" to-port="1" />
		<edge from-layer="268" from-port="2" to-layer="269" to-port="0" />
		<edge from-layer="269" from-port="1" to-layer="270" to-port="1" />
		<edge from-layer="270" from-port="2" to-layer="272" to-port="0" />
		<edge from-layer="271" from-port="0" to-layer="272" to-port="1" />
		<edge from-layer="272" from-port="2" to-layer="274" to-port="0" />
		<edge from-layer="273" from-port="0" to-layer="274" to-port="1" />
		<edge from-layer="274" from-port="2" to-layer="275" to-port="1" />
		<edge from-layer="275" from-port="2" to-layer="277" to-port="0" />
		<edge from-layer="275" from-port="2" to-layer="326" to-port="0" />
		<edge from-layer="276" from-port="0" to-layer="277" to-port="1" />
		<edge from-layer="277" from-port="2" to-layer="279" to-port="0" />
		<edge from-layer="278" from-port="0" to-layer="279" to-port="1" />
		<edge from-layer="279" from-port="2" to-layer="281" to-port="0" />
		<edge from-layer="280" from-port="0" to-layer="281" to-port="1" />
		<edge from-layer="281" from-port="2" to-layer="290" to-port="0" />
		<edge from-layer="282" from-port="0" to-layer="283" to-port="0" />
		<edge from-layer="283" from-port="1" to-layer="286" to-port="0" />
		<edge from-layer="284" from-port="0" to-layer="285" to-port="0" />
		<edge from-layer="285" from-port="1" to-layer="286" to-port="1" />
		<edge from-layer="286" from-port="2" to-layer="288" to-port="0" />
		<edge from-layer="287" from-port="0" to-layer="288" to-port="1" />
		<edge from-layer="288" from-port="2" to-layer="289" to-port="0" />
		<edge from-layer="289" from-port="1" to-layer="290" to-port="1" />
		<edge from-layer="290" from-port="2" to-layer="292" to-port="0" />
		<edge from-layer="291" from-port="0" to-layer="292" to-port="1" />
		<edge from-layer="292" from-port="2" to-layer="294" to-port="0" />
		<edge from-layer="293" from-port="0" to-layer="294" to-port="1" />
		<edge from-layer="294" from-port="2" to-layer="296" to-port="0" />
		<edge from-layer="295" from-port="0" to-layer="296" to-port="1" />
		<edge from-layer="296" from-port="2" to-layer="299" to-port="0" />
		<edge from-layer="296" from-port="2" to-layer="303" to-port="0" />
		<edge from-layer="296" from-port="2" to-layer="305" to-port="0" />
		<edge from-layer="297" from-port="0" to-layer="299" to-port="1" />
		<edge from-layer="298" from-port="0" to-layer="303" to-port="2" />
		<edge from-layer="298" from-port="0" to-layer="305" to-port="2" />
		<edge from-layer="298" from-port="0" to-layer="299" to-port="2" />
		<edge from-layer="299" from-port="3" to-layer="301" to-port="0" />
		<edge from-layer="300" from-port="0" to-layer="301" to-port="1" />
		<edge from-layer="301" from-port="2" to-layer="308" to-port="0" />
		<edge from-layer="302" from-port="0" to-layer="303" to-port="1" />
		<edge from-layer="303" from-port="3" to-layer="308" to-port="1" />
		<edge from-layer="304" from-port="0" to-layer="305" to-port="1" />
		<edge from-layer="305" from-port="3" to-layer="308" to-port="2" />
		<edge from-layer="306" from-port="0" to-layer="308" to-port="3" />
		<edge from-layer="307" from-port="0" to-layer="308" to-port="4" />
		<edge from-layer="308" from-port="5" to-layer="310" to-port="0" />
		<edge from-layer="309" from-port="0" to-layer="310" to-port="1" />
		<edge from-layer="310" from-port="2" to-layer="312" to-port="0" />
		<edge from-layer="311" from-port="0" to-layer="312" to-port="1" />
		<edge from-layer="312" from-port="2" to-layer="321" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="314" to-port="0" />
		<edge from-layer="314" from-port="1" to-layer="317" to-port="0" />
		<edge from-layer="315" from-port="0" to-layer="316" to-port="0" />
		<edge from-layer="316" from-port="1" to-layer="317" to-port="1" />
		<edge from-layer="317" from-port="2" to-layer="319" to-port="0" />
		<edge from-layer="318" from-port="0" to-layer="319" to-port="1" />
		<edge from-layer="319" from-port="2" to-layer="320" to-port="0" />
		<edge from-layer="320" from-port="1" to-layer="321" to-port="1" />
		<edge from-layer="321" from-port="2" to-layer="323" to-port="0" />
		<edge from-layer="322" from-port="0" to-layer="323" to-port="1" />
		<edge from-layer="323" from-port="2" to-layer="325" to-port="0" />
		<edge from-layer="324" from-port="0" to-layer="325" to-port="1" />
		<edge from-layer="325" from-port="2" to-layer="326" to-port="1" />
		<edge from-layer="326" from-port="2" to-layer="328" to-port="0" />
		<edge from-layer="326" from-port="2" to-layer="358" to-port="0" />
		<edge from-layer="327" from-port="0" to-layer="328" to-port="1" />
		<edge from-layer="328" from-port="2" to-layer="330" to-port="0" />
		<edge from-layer="329" from-port="0" to-layer="330" to-port="1" />
		<edge from-layer="330" from-port="2" to-layer="332" to-port="0" />
		<edge from-layer="331" from-port="0" to-layer="332" to-port="1" />
		<edge from-layer="332" from-port="2" to-layer="341" to-port="0" />
		<edge from-layer="333" from-port="0" to-layer="334" to-port="0" />
		<edge from-layer="334" from-port="1" to-layer="337" to-port="0" />
		<edge from-layer="335" from-port="0" to-layer="336" to-port="0" />
		<edge from-layer="336" from-port="1" to-layer="337" to-port="1" />
		<edge from-layer="337" from-port="2" to-layer="339" to-port="0" />
		<edge from-layer="338" from-port="0" to-layer="339" to-port="1" />
		<edge from-layer="339" from-port="2" to-layer="340" to-port="0" />
		<edge from-layer="340" from-port="1" to-layer="341" to-port="1" />
		<edge from-layer="341" from-port="2" to-layer="343" to-port="0" />
		<edge from-layer="342" from-port="0" to-layer="343" to-port="1" />
		<edge from-layer="343" from-port="2" to-layer="344" to-port="0" />
		<edge from-layer="344" from-port="1" to-layer="353" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="346" to-port="0" />
		<edge from-layer="346" from-port="1" to-layer="349" to-port="0" />
		<edge from-layer="347" from-port="0" to-layer="348" to-port="0" />
		<edge from-layer="348" from-port="1" to-layer="349" to-port="1" />
		<edge from-layer="349" from-port="2" to-layer="351" to-port="0" />
		<edge from-layer="350" from-port="0" to-layer="351" to-port="1" />
		<edge from-layer="351" from-port="2" to-layer="352" to-port="0" />
		<edge from-layer="352" from-port="1" to-layer="353" to-port="1" />
		<edge from-layer="353" from-port="2" to-layer="355" to-port="0" />
		<edge from-layer="354" from-port="0" to-layer="355" to-port="1" />
		<edge from-layer="355" from-port="2" to-layer="357" to-port="0" />
		<edge from-layer="356" from-port="0" to-layer="357" to-port="1" />
		<edge from-layer="357" from-port="2" to-layer="358" to-port="1" />
		<edge from-layer="358" from-port="2" to-layer="360" to-port="0" />
		<edge from-layer="358" from-port="2" to-layer="409" to-port="0" />
		<edge from-layer="359" from-port="0" to-layer="360" to-port="1" />
		<edge from-layer="360" from-port="2" to-layer="362" to-port="0" />
		<edge from-layer="361" from-port="0" to-layer="362" to-port="1" />
		<edge from-layer="362" from-port="2" to-layer="364" to-port="0" />
		<edge from-layer="363" from-port="0" to-layer="364" to-port="1" />
		<edge from-layer="364" from-port="2" to-layer="373" to-port="0" />
		<edge from-layer="365" from-port="0" to-layer="366" to-port="0" />
		<edge from-layer="366" from-port="1" to-layer="369" to-port="0" />
		<edge from-layer="367" from-port="0" to-layer="368" to-port="0" />
		<edge from-layer="368" from-port="1" to-layer="369" to-port="1" />
		<edge from-layer="369" from-port="2" to-layer="371" to-port="0" />
		<edge from-layer="370" from-port="0" to-layer="371" to-port="1" />
		<edge from-layer="371" from-port="2" to-layer="372" to-port="0" />
		<edge from-layer="372" from-port="1" to-layer="373" to-port="1" />
		<edge from-layer="373" from-port="2" to-layer="375" to-port="0" />
		<edge from-layer="374" from-port="0" to-layer="375" to-port="1" />
		<edge from-layer="375" from-port="2" to-layer="377" to-port="0" />
		<edge from-layer="376" from-port="0" to-layer="377" to-port="1" />
		<edge from-layer="377" from-port="2" to-layer="379" to-port="0" />
		<edge from-layer="378" from-port="0" to-layer="379" to-port="1" />
		<edge from-layer="379" from-port="2" to-layer="382" to-port="0" />
		<edge from-layer="379" from-port="2" to-layer="388" to-port="0" />
		<edge from-layer="379" from-port="2" to-layer="386" to-port="0" />
		<edge from-layer="380" from-port="0" to-layer="382" to-port="1" />
		<edge from-layer="381" from-port="0" to-layer="386" to-port="2" />
		<edge from-layer="381" from-port="0" to-layer="382" to-port="2" />
		<edge from-layer="381" from-port="0" to-layer="388" to-port="2" />
		<edge from-layer="382" from-port="3" to-layer="384" to-port="0" />
		<edge from-layer="383" from-port="0" to-layer="384" to-port="1" />
		<edge from-layer="384" from-port="2" to-layer="391" to-port="0" />
		<edge from-layer="385" from-port="0" to-layer="386" to-port="1" />
		<edge from-layer="386" from-port="3" to-layer="391" to-port="1" />
		<edge from-layer="387" from-port="0" to-layer="388" to-port="1" />
		<edge from-layer="388" from-port="3" to-layer="391" to-port="2" />
		<edge from-layer="389" from-port="0" to-layer="391" to-port="3" />
		<edge from-layer="390" from-port="0" to-layer="391" to-port="4" />
		<edge from-layer="391" from-port="5" to-layer="393" to-port="0" />
		<edge from-layer="392" from-port="0" to-layer="393" to-port="1" />
		<edge from-layer="393" from-port="2" to-layer="395" to-port="0" />
		<edge from-layer="394" from-port="0" to-layer="395" to-port="1" />
		<edge from-layer="395" from-port="2" to-layer="404" to-port="0" />
		<edge from-layer="396" from-port="0" to-layer="397" to-port="0" />
		<edge from-layer="397" from-port="1" to-layer="400" to-port="0" />
		<edge from-layer="398" from-port="0" to-layer="399" to-port="0" />
		<edge from-layer="399" from-port="1" to-layer="400" to-port="1" />
		<edge from-layer="400" from-port="2" to-layer="402" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="402" to-port="1" />
		<edge from-layer="402" from-port="2" to-layer="403" to-port="0" />
		<edge from-layer="403" from-port="1" to-layer="404" to-port="1" />
		<edge from-layer="404" from-port="2" to-layer="406" to-port="0" />
		<edge from-layer="405" from-port="0" to-layer="406" to-port="1" />
		<edge from-layer="406" from-port="2" to-layer="408" to-port="0" />
		<edge from-layer="407" from-port="0" to-layer="408" to-port="1" />
		<edge from-layer="408" from-port="2" to-layer="409" to-port="1" />
		<edge from-layer="409" from-port="2" to-layer="411" to-port="0" />
		<edge from-layer="409" from-port="2" to-layer="441" to-port="0" />
		<edge from-layer="410" from-port="0" to-layer="411" to-port="1" />
		<edge from-layer="411" from-port="2" to-layer="413" to-port="0" />
		<edge from-layer="412" from-port="0" to-layer="413" to-port="1" />
		<edge from-layer="413" from-port="2" to-layer="415" to-port="0" />
		<edge from-layer="414" from-port="0" to-layer="415" to-port="1" />
		<edge from-layer="415" from-port="2" to-layer="424" to-port="0" />
		<edge from-layer="416" from-port="0" to-layer="417" to-port="0" />
		<edge from-layer="417" from-port="1" to-layer="420" to-port="0" />
		<edge from-layer="418" from-port="0" to-layer="419" to-port="0" />
		<edge from-layer="419" from-port="1" to-layer="420" to-port="1" />
		<edge from-layer="420" from-port="2" to-layer="422" to-port="0" />
		<edge from-layer="421" from-port="0" to-layer="422" to-port="1" />
		<edge from-layer="422" from-port="2" to-layer="423" to-port="0" />
		<edge from-layer="423" from-port="1" to-layer="424" to-port="1" />
		<edge from-layer="424" from-port="2" to-layer="426" to-port="0" />
		<edge from-layer="425" from-port="0" to-layer="426" to-port="1" />
		<edge from-layer="426" from-port="2" to-layer="427" to-port="0" />
		<edge from-layer="427" from-port="1" to-layer="436" to-port="0" />
		<edge from-layer="428" from-port="0" to-layer="429" to-port="0" />
		<edge from-layer="429" from-port="1" to-layer="432" to-port="0" />
		<edge from-layer="430" from-port="0" to-layer="431" to-port="0" />
		<edge from-layer="431" from-port="1" to-layer="432" to-port="1" />
		<edge from-layer="432" from-port="2" to-layer="434" to-port="0" />
		<edge from-layer="433" from-port="0" to-layer="434" to-port="1" />
		<edge from-layer="434" from-port="2" to-layer="435" to-port="0" />
		<edge from-layer="435" from-port="1" to-layer="436" to-port="1" />
		<edge from-layer="436" from-port="2" to-layer="438" to-port="0" />
		<edge from-layer="437" from-port="0" to-layer="438" to-port="1" />
		<edge from-layer="438" from-port="2" to-layer="440" to-port="0" />
		<edge from-layer="439" from-port="0" to-layer="440" to-port="1" />
		<edge from-layer="440" from-port="2" to-layer="441" to-port="1" />
		<edge from-layer="441" from-port="2" to-layer="443" to-port="0" />
		<edge from-layer="441" from-port="2" to-layer="492" to-port="0" />
		<edge from-layer="442" from-port="0" to-layer="443" to-port="1" />
		<edge from-layer="443" from-port="2" to-layer="445" to-port="0" />
		<edge from-layer="444" from-port="0" to-layer="445" to-port="1" />
		<edge from-layer="445" from-port="2" to-layer="447" to-port="0" />
		<edge from-layer="446" from-port="0" to-layer="447" to-port="1" />
		<edge from-layer="447" from-port="2" to-layer="456" to-port="0" />
		<edge from-layer="448" from-port="0" to-layer="449" to-port="0" />
		<edge from-layer="449" from-port="1" to-layer="452" to-port="0" />
		<edge from-layer="450" from-port="0" to-layer="451" to-port="0" />
		<edge from-layer="451" from-port="1" to-layer="452" to-port="1" />
		<edge from-layer="452" from-port="2" to-layer="454" to-port="0" />
		<edge from-layer="453" from-port="0" to-layer="454" to-port="1" />
		<edge from-layer="454" from-port="2" to-layer="455" to-port="0" />
		<edge from-layer="455" from-port="1" to-layer="456" to-port="1" />
		<edge from-layer="456" from-port="2" to-layer="458" to-port="0" />
		<edge from-layer="457" from-port="0" to-layer="458" to-port="1" />
		<edge from-layer="458" from-port="2" to-layer="460" to-port="0" />
		<edge from-layer="459" from-port="0" to-layer="460" to-port="1" />
		<edge from-layer="460" from-port="2" to-layer="462" to-port="0" />
		<edge from-layer="461" from-port="0" to-layer="462" to-port="1" />
		<edge from-layer="462" from-port="2" to-layer="469" to-port="0" />
		<edge from-layer="462" from-port="2" to-layer="465" to-port="0" />
		<edge from-layer="462" from-port="2" to-layer="471" to-port="0" />
		<edge from-layer="463" from-port="0" to-layer="465" to-port="1" />
		<edge from-layer="464" from-port="0" to-layer="469" to-port="2" />
		<edge from-layer="464" from-port="0" to-layer="471" to-port="2" />
		<edge from-layer="464" from-port="0" to-layer="465" to-port="2" />
		<edge from-layer="465" from-port="3" to-layer="467" to-port="0" />
		<edge from-layer="466" from-port="0" to-layer="467" to-port="1" />
		<edge from-layer="467" from-port="2" to-layer="474" to-port="0" />
		<edge from-layer="468" from-port="0" to-layer="469" to-port="1" />
		<edge from-layer="469" from-port="3" to-layer="474" to-port="1" />
		<edge from-layer="470" from-port="0" to-layer="471" to-port="1" />
		<edge from-layer="471" from-port="3" to-layer="474" to-port="2" />
		<edge from-layer="472" from-port="0" to-layer="474" to-port="3" />
		<edge from-layer="473" from-port="0" to-layer="474" to-port="4" />
		<edge from-layer="474" from-port="5" to-layer="476" to-port="0" />
		<edge from-layer="475" from-port="0" to-layer="476" to-port="1" />
		<edge from-layer="476" from-port="2" to-layer="478" to-port="0" />
		<edge from-layer="477" from-port="0" to-layer="478" to-port="1" />
		<edge from-layer="478" from-port="2" to-layer="487" to-port="0" />
		<edge from-layer="479" from-port="0" to-layer="480" to-port="0" />
		<edge from-layer="480" from-port="1" to-layer="483" to-port="0" />
		<edge from-layer="481" from-port="0" to-layer="482" to-port="0" />
		<edge from-layer="482" from-port="1" to-layer="483" to-port="1" />
		<edge from-layer="483" from-port="2" to-layer="485" to-port="0" />
		<edge from-layer="484" from-port="0" to-layer="485" to-port="1" />
		<edge from-layer="485" from-port="2" to-layer="486" to-port="0" />
		<edge from-layer="486" from-port="1" to-layer="487" to-port="1" />
		<edge from-layer="487" from-port="2" to-layer="489" to-port="0" />
		<edge from-layer="488" from-port="0" to-layer="489" to-port="1" />
		<edge from-layer="489" from-port="2" to-layer="491" to-port="0" />
		<edge from-layer="490" from-port="0" to-layer="491" to-port="1" />
		<edge from-layer="491" from-port="2" to-layer="492" to-port="1" />
		<edge from-layer="492" from-port="2" to-layer="524" to-port="0" />
		<edge from-layer="492" from-port="2" to-layer="494" to-port="0" />
		<edge from-layer="493" from-port="0" to-layer="494" to-port="1" />
		<edge from-layer="494" from-port="2" to-layer="496" to-port="0" />
		<edge from-layer="495" from-port="0" to-layer="496" to-port="1" />
		<edge from-layer="496" from-port="2" to-layer="498" to-port="0" />
		<edge from-layer="497" from-port="0" to-layer="498" to-port="1" />
		<edge from-layer="498" from-port="2" to-layer="507" to-port="0" />
		<edge from-layer="499" from-port="0" to-layer="500" to-port="0" />
		<edge from-layer="500" from-port="1" to-layer="503" to-port="0" />
		<edge from-layer="501" from-port="0" to-layer="502" to-port="0" />
		<edge from-layer="502" from-port="1" to-layer="503" to-port="1" />
		<edge from-layer="503" from-port="2" to-layer="505" to-port="0" />
		<edge from-layer="504" from-port="0" to-layer="505" to-port="1" />
		<edge from-layer="505" from-port="2" to-layer="506" to-port="0" />
		<edge from-layer="506" from-port="1" to-layer="507" to-port="1" />
		<edge from-layer="507" from-port="2" to-layer="509" to-port="0" />
		<edge from-layer="508" from-port="0" to-layer="509" to-port="1" />
		<edge from-layer="509" from-port="2" to-layer="510" to-port="0" />
		<edge from-layer="510" from-port="1" to-layer="519" to-port="0" />
		<edge from-layer="511" from-port="0" to-layer="512" to-port="0" />
		<edge from-layer="512" from-port="1" to-layer="515" to-port="0" />
		<edge from-layer="513" from-port="0" to-layer="514" to-port="0" />
		<edge from-layer="514" from-port="1" to-layer="515" to-port="1" />
		<edge from-layer="515" from-port="2" to-layer="517" to-port="0" />
		<edge from-layer="516" from-port="0" to-layer="517" to-port="1" />
		<edge from-layer="517" from-port="2" to-layer="518" to-port="0" />
		<edge from-layer="518" from-port="1" to-layer="519" to-port="1" />
		<edge from-layer="519" from-port="2" to-layer="521" to-port="0" />
		<edge from-layer="520" from-port="0" to-layer="521" to-port="1" />
		<edge from-layer="521" from-port="2" to-layer="523" to-port="0" />
		<edge from-layer="522" from-port="0" to-layer="523" to-port="1" />
		<edge from-layer="523" from-port="2" to-layer="524" to-port="1" />
		<edge from-layer="524" from-port="2" to-layer="526" to-port="0" />
		<edge from-layer="524" from-port="2" to-layer="575" to-port="0" />
		<edge from-layer="525" from-port="0" to-layer="526" to-port="1" />
		<edge from-layer="526" from-port="2" to-layer="528" to-port="0" />
		<edge from-layer="527" from-port="0" to-layer="528" to-port="1" />
		<edge from-layer="528" from-port="2" to-layer="530" to-port="0" />
		<edge from-layer="529" from-port="0" to-layer="530" to-port="1" />
		<edge from-layer="530" from-port="2" to-layer="539" to-port="0" />
		<edge from-layer="531" from-port="0" to-layer="532" to-port="0" />
		<edge from-layer="532" from-port="1" to-layer="535" to-port="0" />
		<edge from-layer="533" from-port="0" to-layer="534" to-port="0" />
		<edge from-layer="534" from-port="1" to-layer="535" to-port="1" />
		<edge from-layer="535" from-port="2" to-layer="537" to-port="0" />
		<edge from-layer="536" from-port="0" to-layer="537" to-port="1" />
		<edge from-layer="537" from-port="2" to-layer="538" to-port="0" />
		<edge from-layer="538" from-port="1" to-layer="539" to-port="1" />
		<edge from-layer="539" from-port="2" to-layer="541" to-port="0" />
		<edge from-layer="540" from-port="0" to-layer="541" to-port="1" />
		<edge from-layer="541" from-port="2" to-layer="543" to-port="0" />
		<edge from-layer="542" from-port="0" to-layer="543" to-port="1" />
		<edge from-layer="543" from-port="2" to-layer="545" to-port="0" />
		<edge from-layer="544" from-port="0" to-layer="545" to-port="1" />
		<edge from-layer="545" from-port="2" to-layer="548" to-port="0" />
		<edge from-layer="545" from-port="2" to-layer="552" to-port="0" />
		<edge from-layer="545" from-port="2" to-layer="554" to-port="0" />
		<edge from-layer="546" from-port="0" to-layer="548" to-port="1" />
		<edge from-layer="547" from-port="0" to-layer="554" to-port="2" />
		<edge from-layer="547" from-port="0" to-layer="548" to-port="2" />
		<edge from-layer="547" from-port="0" to-layer="552" to-port="2" />
		<edge from-layer="548" from-port="3" to-layer="550" to-port="0" />
		<edge from-layer="549" from-port="0" to-layer="550" to-port="1" />
		<edge from-layer="550" from-port="2" to-layer="557" to-port="0" />
		<edge from-layer="551" from-port="0" to-layer="552" to-port="1" />
		<edge from-layer="552" from-port="3" to-layer="557" to-port="1" />
		<edge from-layer="553" from-port="0" to-layer="554" to-port="1" />
		<edge from-layer="554" from-port="3" to-layer="557" to-port="2" />
		<edge from-layer="555" from-port="0" to-layer="557" to-port="3" />
		<edge from-layer="556" from-port="0" to-layer="557" to-port="4" />
		<edge from-layer="557" from-port="5" to-layer="559" to-port="0" />
		<edge from-layer="558" from-port="0" to-layer="559" to-port="1" />
		<edge from-layer="559" from-port="2" to-layer="561" to-port="0" />
		<edge from-layer="560" from-port="0" to-layer="561" to-port="1" />
		<edge from-layer="561" from-port="2" to-layer="570" to-port="0" />
		<edge from-layer="562" from-port="0" to-layer="563" to-port="0" />
		<edge from-layer="563" from-port="1" to-layer="566" to-port="0" />
		<edge from-layer="564" from-port="0" to-layer="565" to-port="0" />
		<edge from-layer="565" from-port="1" to-layer="566" to-port="1" />
		<edge from-layer="566" from-port="2" to-layer="568" to-port="0" />
		<edge from-layer="567" from-port="0" to-layer="568" to-port="1" />
		<edge from-layer="568" from-port="2" to-layer="569" to-port="0" />
		<edge from-layer="569" from-port="1" to-layer="570" to-port="1" />
		<edge from-layer="570" from-port="2" to-layer="572" to-port="0" />
		<edge from-layer="571" from-port="0" to-layer="572" to-port="1" />
		<edge from-layer="572" from-port="2" to-layer="574" to-port="0" />
		<edge from-layer="573" from-port="0" to-layer="574" to-port="1" />
		<edge from-layer="574" from-port="2" to-layer="575" to-port="1" />
		<edge from-layer="575" from-port="2" to-layer="577" to-port="0" />
		<edge from-layer="575" from-port="2" to-layer="607" to-port="0" />
		<edge from-layer="576" from-port="0" to-layer="577" to-port="1" />
		<edge from-layer="577" from-port="2" to-layer="579" to-port="0" />
		<edge from-layer="578" from-port="0" to-layer="579" to-port="1" />
		<edge from-layer="579" from-port="2" to-layer="581" to-port="0" />
		<edge from-layer="580" from-port="0" to-layer="581" to-port="1" />
		<edge from-layer="581" from-port="2" to-layer="590" to-port="0" />
		<edge from-layer="582" from-port="0" to-layer="583" to-port="0" />
		<edge from-layer="583" from-port="1" to-layer="586" to-port="0" />
		<edge from-layer="584" from-port="0" to-layer="585" to-port="0" />
		<edge from-layer="585" from-port="1" to-layer="586" to-port="1" />
		<edge from-layer="586" from-port="2" to-layer="588" to-port="0" />
		<edge from-layer="587" from-port="0" to-layer="588" to-port="1" />
		<edge from-layer="588" from-port="2" to-layer="589" to-port="0" />
		<edge from-layer="589" from-port="1" to-layer="590" to-port="1" />
		<edge from-layer="590" from-port="2" to-layer="592" to-port="0" />
		<edge from-layer="591" from-port="0" to-layer="592" to-port="1" />
		<edge from-layer="592" from-port="2" to-layer="593" to-port="0" />
		<edge from-layer="593" from-port="1" to-layer="602" to-port="0" />
		<edge from-layer="594" from-port="0" to-layer="595" to-port="0" />
		<edge from-layer="595" from-port="1" to-layer="598" to-port="0" />
		<edge from-layer="596" from-port="0" to-layer="597" to-port="0" />
		<edge from-layer="597" from-port="1" to-layer="598" to-port="1" />
		<edge from-layer="598" from-port="2" to-layer="600" to-port="0" />
		<edge from-layer="599" from-port="0" to-layer="600" to-port="1" />
		<edge from-layer="600" from-port="2" to-layer="601" to-port="0" />
		<edge from-layer="601" from-port="1" to-layer="602" to-port="1" />
		<edge from-layer="602" from-port="2" to-layer="604" to-port="0" />
		<edge from-layer="603" from-port="0" to-layer="604" to-port="1" />
		<edge from-layer="604" from-port="2" to-layer="606" to-port="0" />
		<edge from-layer="605" from-port="0" to-layer="606" to-port="1" />
		<edge from-layer="606" from-port="2" to-layer="607" to-port="1" />
		<edge from-layer="607" from-port="2" to-layer="658" to-port="0" />
		<edge from-layer="607" from-port="2" to-layer="609" to-port="0" />
		<edge from-layer="608" from-port="0" to-layer="609" to-port="1" />
		<edge from-layer="609" from-port="2" to-layer="611" to-port="0" />
		<edge from-layer="610" from-port="0" to-layer="611" to-port="1" />
		<edge from-layer="611" from-port="2" to-layer="613" to-port="0" />
		<edge from-layer="612" from-port="0" to-layer="613" to-port="1" />
		<edge from-layer="613" from-port="2" to-layer="622" to-port="0" />
		<edge from-layer="614" from-port="0" to-layer="615" to-port="0" />
		<edge from-layer="615" from-port="1" to-layer="618" to-port="0" />
		<edge from-layer="616" from-port="0" to-layer="617" to-port="0" />
		<edge from-layer="617" from-port="1" to-layer="618" to-port="1" />
		<edge from-layer="618" from-port="2" to-layer="620" to-port="0" />
		<edge from-layer="619" from-port="0" to-layer="620" to-port="1" />
		<edge from-layer="620" from-port="2" to-layer="621" to-port="0" />
		<edge from-layer="621" from-port="1" to-layer="622" to-port="1" />
		<edge from-layer="622" from-port="2" to-layer="624" to-port="0" />
		<edge from-layer="623" from-port="0" to-layer="624" to-port="1" />
		<edge from-layer="624" from-port="2" to-layer="626" to-port="0" />
		<edge from-layer="625" from-port="0" to-layer="626" to-port="1" />
		<edge from-layer="626" from-port="2" to-layer="628" to-port="0" />
		<edge from-layer="627" from-port="0" to-layer="628" to-port="1" />
		<edge from-layer="628" from-port="2" to-layer="631" to-port="0" />
		<edge from-layer="628" from-port="2" to-layer="637" to-port="0" />
		<edge from-layer="628" from-port="2" to-layer="635" to-port="0" />
		<edge from-layer="629" from-port="0" to-layer="631" to-port="1" />
		<edge from-layer="630" from-port="0" to-layer="635" to-port="2" />
		<edge from-layer="630" from-port="0" to-layer="637" to-port="2" />
		<edge from-layer="630" from-port="0" to-layer="631" to-port="2" />
		<edge from-layer="631" from-port="3" to-layer="633" to-port="0" />
		<edge from-layer="632" from-port="0" to-layer="633" to-port="1" />
		<edge from-layer="633" from-port="2" to-layer="640" to-port="0" />
		<edge from-layer="634" from-port="0" to-layer="635" to-port="1" />
		<edge from-layer="635" from-port="3" to-layer="640" to-port="1" />
		<edge from-layer="636" from-port="0" to-layer="637" to-port="1" />
		<edge from-layer="637" from-port="3" to-layer="640" to-port="2" />
		<edge from-layer="638" from-port="0" to-layer="640" to-port="3" />
		<edge from-layer="639" from-port="0" to-layer="640" to-port="4" />
		<edge from-layer="640" from-port="5" to-layer="642" to-port="0" />
		<edge from-layer="641" from-port="0" to-layer="642" to-port="1" />
		<edge from-layer="642" from-port="2" to-layer="644" to-port="0" />
		<edge from-layer="643" from-port="0" to-layer="644" to-port="1" />
		<edge from-layer="644" from-port="2" to-layer="653" to-port="0" />
		<edge from-layer="645" from-port="0" to-layer="646" to-port="0" />
		<edge from-layer="646" from-port="1" to-layer="649" to-port="0" />
		<edge from-layer="647" from-port="0" to-layer="648" to-port="0" />
		<edge from-layer="648" from-port="1" to-layer="649" to-port="1" />
		<edge from-layer="649" from-port="2" to-layer="651" to-port="0" />
		<edge from-layer="650" from-port="0" to-layer="651" to-port="1" />
		<edge from-layer="651" from-port="2" to-layer="652" to-port="0" />
		<edge from-layer="652" from-port="1" to-layer="653" to-port="1" />
		<edge from-layer="653" from-port="2" to-layer="655" to-port="0" />
		<edge from-layer="654" from-port="0" to-layer="655" to-port="1" />
		<edge from-layer="655" from-port="2" to-layer="657" to-port="0" />
		<edge from-layer="656" from-port="0" to-layer="657" to-port="1" />
		<edge from-layer="657" from-port="2" to-layer="658" to-port="1" />
		<edge from-layer="658" from-port="2" to-layer="690" to-port="0" />
		<edge from-layer="658" from-port="2" to-layer="660" to-port="0" />
		<edge from-layer="659" from-port="0" to-layer="660" to-port="1" />
		<edge from-layer="660" from-port="2" to-layer="662" to-port="0" />
		<edge from-layer="661" from-port="0" to-layer="662" to-port="1" />
		<edge from-layer="662" from-port="2" to-layer="664" to-port="0" />
		<edge from-layer="663" from-port="0" to-layer="664" to-port="1" />
		<edge from-layer="664" from-port="2" to-layer="673" to-port="0" />
		<edge from-layer="665" from-port="0" to-layer="666" to-port="0" />
		<edge from-layer="666" from-port="1" to-layer="669" to-port="0" />
		<edge from-layer="667" from-port="0" to-layer="668" to-port="0" />
		<edge from-layer="668" from-port="1" to-layer="669" to-port="1" />
		<edge from-layer="669" from-port="2" to-layer="671" to-port="0" />
		<edge from-layer="670" from-port="0" to-layer="671" to-port="1" />
		<edge from-layer="671" from-port="2" to-layer="672" to-port="0" />
		<edge from-layer="672" from-port="1" to-layer="673" to-port="1" />
		<edge from-layer="673" from-port="2" to-layer="675" to-port="0" />
		<edge from-layer="674" from-port="0" to-layer="675" to-port="1" />
		<edge from-layer="675" from-port="2" to-layer="676" to-port="0" />
		<edge from-layer="676" from-port="1" to-layer="685" to-port="0" />
		<edge from-layer="677" from-port="0" to-layer="678" to-port="0" />
		<edge from-layer="678" from-port="1" to-layer="681" to-port="0" />
		<edge from-layer="679" from-port="0" to-layer="680" to-port="0" />
		<edge from-layer="680" from-port="1" to-layer="681" to-port="1" />
		<edge from-layer="681" from-port="2" to-layer="683" to-port="0" />
		<edge from-layer="682" from-port="0" to-layer="683" to-port="1" />
		<edge from-layer="683" from-port="2" to-layer="684" to-port="0" />
		<edge from-layer="684" from-port="1" to-layer="685" to-port="1" />
		<edge from-layer="685" from-port="2" to-layer="687" to-port="0" />
		<edge from-layer="686" from-port="0" to-layer="687" to-port="1" />
		<edge from-layer="687" from-port="2" to-layer="689" to-port="0" />
		<edge from-layer="688" from-port="0" to-layer="689" to-port="1" />
		<edge from-layer="689" from-port="2" to-layer="690" to-port="1" />
		<edge from-layer="690" from-port="2" to-layer="692" to-port="0" />
		<edge from-layer="691" from-port="0" to-layer="692" to-port="1" />
		<edge from-layer="692" from-port="2" to-layer="694" to-port="0" />
		<edge from-layer="693" from-port="0" to-layer="694" to-port="1" />
		<edge from-layer="694" from-port="2" to-layer="696" to-port="0" />
		<edge from-layer="695" from-port="0" to-layer="696" to-port="1" />
		<edge from-layer="696" from-port="2" to-layer="701" to-port="0" />
		<edge from-layer="697" from-port="0" to-layer="701" to-port="1" />
		<edge from-layer="698" from-port="0" to-layer="701" to-port="2" />
		<edge from-layer="699" from-port="0" to-layer="701" to-port="3" />
		<edge from-layer="700" from-port="0" to-layer="701" to-port="4" />
		<edge from-layer="701" from-port="5" to-layer="703" to-port="0" />
		<edge from-layer="702" from-port="0" to-layer="703" to-port="1" />
		<edge from-layer="703" from-port="2" to-layer="705" to-port="0" />
		<edge from-layer="704" from-port="0" to-layer="705" to-port="1" />
		<edge from-layer="705" from-port="2" to-layer="707" to-port="0" />
		<edge from-layer="706" from-port="0" to-layer="707" to-port="1" />
		<edge from-layer="707" from-port="2" to-layer="709" to-port="0" />
		<edge from-layer="708" from-port="0" to-layer="709" to-port="1" />
		<edge from-layer="709" from-port="2" to-layer="710" to-port="0" />
		<edge from-layer="710" from-port="1" to-layer="720" to-port="0" />
		<edge from-layer="711" from-port="0" to-layer="712" to-port="1" />
		<edge from-layer="712" from-port="2" to-layer="714" to-port="0" />
		<edge from-layer="713" from-port="0" to-layer="714" to-port="1" />
		<edge from-layer="714" from-port="2" to-layer="715" to-port="0" />
		<edge from-layer="715" from-port="1" to-layer="717" to-port="0" />
		<edge from-layer="716" from-port="0" to-layer="717" to-port="1" />
		<edge from-layer="717" from-port="2" to-layer="719" to-port="0" />
		<edge from-layer="718" from-port="0" to-layer="719" to-port="1" />
		<edge from-layer="719" from-port="2" to-layer="720" to-port="1" />
		<edge from-layer="720" from-port="2" to-layer="721" to-port="0" />
		<edge from-layer="721" from-port="1" to-layer="723" to-port="0" />
		<edge from-layer="722" from-port="0" to-layer="723" to-port="1" />
		<edge from-layer="723" from-port="2" to-layer="725" to-port="0" />
		<edge from-layer="724" from-port="0" to-layer="725" to-port="1" />
		<edge from-layer="725" from-port="2" to-layer="906" to-port="0" />
		<edge from-layer="725" from-port="2" to-layer="729" to-port="0" />
		<edge from-layer="725" from-port="2" to-layer="1130" to-port="0" />
		<edge from-layer="726" from-port="0" to-layer="1119" to-port="0" />
		<edge from-layer="727" from-port="0" to-layer="895" to-port="0" />
		<edge from-layer="728" from-port="0" to-layer="729" to-port="1" />
		<edge from-layer="729" from-port="2" to-layer="731" to-port="0" />
		<edge from-layer="730" from-port="0" to-layer="731" to-port="1" />
		<edge from-layer="731" from-port="2" to-layer="732" to-port="0" />
		<edge from-layer="732" from-port="1" to-layer="734" to-port="0" />
		<edge from-layer="732" from-port="1" to-layer="793" to-port="0" />
		<edge from-layer="733" from-port="0" to-layer="734" to-port="1" />
		<edge from-layer="734" from-port="2" to-layer="736" to-port="0" />
		<edge from-layer="735" from-port="0" to-layer="736" to-port="1" />
		<edge from-layer="736" from-port="2" to-layer="738" to-port="0" />
		<edge from-layer="737" from-port="0" to-layer="738" to-port="1" />
		<edge from-layer="738" from-port="2" to-layer="740" to-port="0" />
		<edge from-layer="739" from-port="0" to-layer="740" to-port="1" />
		<edge from-layer="740" from-port="2" to-layer="767" to-port="0" />
		<edge from-layer="740" from-port="2" to-layer="776" to-port="0" />
		<edge from-layer="740" from-port="2" to-layer="754" to-port="0" />
		<edge from-layer="740" from-port="2" to-layer="745" to-port="0" />
		<edge from-layer="741" from-port="0" to-layer="745" to-port="1" />
		<edge from-layer="742" from-port="0" to-layer="745" to-port="2" />
		<edge from-layer="743" from-port="0" to-layer="745" to-port="3" />
		<edge from-layer="744" from-port="0" to-layer="745" to-port="4" />
		<edge from-layer="745" from-port="5" to-layer="747" to-port="0" />
		<edge from-layer="746" from-port="0" to-layer="747" to-port="1" />
		<edge from-layer="747" from-port="2" to-layer="749" to-port="0" />
		<edge from-layer="748" from-port="0" to-layer="749" to-port="1" />
		<edge from-layer="749" from-port="2" to-layer="760" to-port="0" />
		<edge from-layer="749" from-port="2" to-layer="784" to-port="0" />
		<edge from-layer="750" from-port="0" to-layer="754" to-port="1" />
		<edge from-layer="751" from-port="0" to-layer="754" to-port="2" />
		<edge from-layer="752" from-port="0" to-layer="754" to-port="3" />
		<edge from-layer="753" from-port="0" to-layer="754" to-port="4" />
		<edge from-layer="754" from-port="5" to-layer="756" to-port="0" />
		<edge from-layer="755" from-port="0" to-layer="756" to-port="1" />
		<edge from-layer="756" from-port="2" to-layer="757" to-port="0" />
		<edge from-layer="757" from-port="1" to-layer="759" to-port="0" />
		<edge from-layer="758" from-port="0" to-layer="759" to-port="1" />
		<edge from-layer="759" from-port="2" to-layer="760" to-port="1" />
		<edge from-layer="759" from-port="2" to-layer="784" to-port="1" />
		<edge from-layer="760" from-port="2" to-layer="762" to-port="0" />
		<edge from-layer="761" from-port="0" to-layer="762" to-port="1" />
		<edge from-layer="761" from-port="0" to-layer="787" to-port="1" />
		<edge from-layer="761" from-port="0" to-layer="785" to-port="1" />
		<edge from-layer="761" from-port="0" to-layer="783" to-port="1" />
		<edge from-layer="762" from-port="2" to-layer="788" to-port="0" />
		<edge from-layer="763" from-port="0" to-layer="767" to-port="1" />
		<edge from-layer="764" from-port="0" to-layer="767" to-port="2" />
		<edge from-layer="765" from-port="0" to-layer="767" to-port="3" />
		<edge from-layer="766" from-port="0" to-layer="767" to-port="4" />
		<edge from-layer="767" from-port="5" to-layer="769" to-port="0" />
		<edge from-layer="768" from-port="0" to-layer="769" to-port="1" />
		<edge from-layer="769" from-port="2" to-layer="771" to-port="0" />
		<edge from-layer="770" from-port="0" to-layer="771" to-port="1" />
		<edge from-layer="771" from-port="2" to-layer="782" to-port="0" />
		<edge from-layer="771" from-port="2" to-layer="786" to-port="0" />
		<edge from-layer="772" from-port="0" to-layer="776" to-port="1" />
		<edge from-layer="773" from-port="0" to-layer="776" to-port="2" />
		<edge from-layer="774" from-port="0" to-layer="776" to-port="3" />
		<edge from-layer="775" from-port="0" to-layer="776" to-port="4" />
		<edge from-layer="776" from-port="5" to-layer="778" to-port="0" />
		<edge from-layer="777" from-port="0" to-layer="778" to-port="1" />
		<edge from-layer="778" from-port="2" to-layer="779" to-port="0" />
		<edge from-layer="779" from-port="1" to-layer="781" to-port="0" />
		<edge from-layer="780" from-port="0" to-layer="781" to-port="1" />
		<edge from-layer="781" from-port="2" to-layer="786" to-port="1" />
		<edge from-layer="781" from-port="2" to-layer="782" to-port="1" />
		<edge from-layer="782" from-port="2" to-layer="783" to-port="0" />
		<edge from-layer="783" from-port="2" to-layer="788" to-port="1" />
		<edge from-layer="784" from-port="2" to-layer="785" to-port="0" />
		<edge from-layer="785" from-port="2" to-layer="788" to-port="2" />
		<edge from-layer="786" from-port="2" to-layer="787" to-port="0" />
		<edge from-layer="787" from-port="2" to-layer="788" to-port="3" />
		<edge from-layer="788" from-port="4" to-layer="790" to-port="0" />
		<edge from-layer="789" from-port="0" to-layer="790" to-port="1" />
		<edge from-layer="790" from-port="2" to-layer="791" to-port="0" />
		<edge from-layer="791" from-port="1" to-layer="808" to-port="0" />
		<edge from-layer="792" from-port="0" to-layer="793" to-port="1" />
		<edge from-layer="793" from-port="2" to-layer="795" to-port="0" />
		<edge from-layer="794" from-port="0" to-layer="795" to-port="1" />
		<edge from-layer="795" from-port="2" to-layer="797" to-port="0" />
		<edge from-layer="796" from-port="0" to-layer="797" to-port="1" />
		<edge from-layer="797" from-port="2" to-layer="799" to-port="0" />
		<edge from-layer="798" from-port="0" to-layer="799" to-port="1" />
		<edge from-layer="799" from-port="2" to-layer="800" to-port="0" />
		<edge from-layer="800" from-port="1" to-layer="802" to-port="0" />
		<edge from-layer="801" from-port="0" to-layer="802" to-port="1" />
		<edge from-layer="802" from-port="2" to-layer="878" to-port="0" />
		<edge from-layer="802" from-port="3" to-layer="804" to-port="0" />
		<edge from-layer="803" from-port="0" to-layer="804" to-port="1" />
		<edge from-layer="804" from-port="2" to-layer="806" to-port="0" />
		<edge from-layer="805" from-port="0" to-layer="806" to-port="1" />
		<edge from-layer="806" from-port="2" to-layer="807" to-port="0" />
		<edge from-layer="807" from-port="1" to-layer="808" to-port="1" />
		<edge from-layer="808" from-port="2" to-layer="810" to-port="0" />
		<edge from-layer="808" from-port="2" to-layer="886" to-port="0" />
		<edge from-layer="809" from-port="0" to-layer="810" to-port="1" />
		<edge from-layer="810" from-port="2" to-layer="849" to-port="0" />
		<edge from-layer="810" from-port="2" to-layer="852" to-port="0" />
		<edge from-layer="810" from-port="2" to-layer="856" to-port="0" />
		<edge from-layer="810" from-port="2" to-layer="859" to-port="0" />
		<edge from-layer="810" from-port="2" to-layer="812" to-port="0" />
		<edge from-layer="810" from-port="2" to-layer="819" to-port="0" />
		<edge from-layer="811" from-port="0" to-layer="812" to-port="1" />
		<edge from-layer="812" from-port="2" to-layer="817" to-port="0" />
		<edge from-layer="812" from-port="2" to-layer="830" to-port="0" />
		<edge from-layer="813" from-port="0" to-layer="817" to-port="1" />
		<edge from-layer="814" from-port="0" to-layer="817" to-port="2" />
		<edge from-layer="815" from-port="0" to-layer="817" to-port="3" />
		<edge from-layer="816" from-port="0" to-layer="817" to-port="4" />
		<edge from-layer="817" from-port="5" to-layer="825" to-port="0" />
		<edge from-layer="818" from-port="0" to-layer="819" to-port="1" />
		<edge from-layer="819" from-port="2" to-layer="824" to-port="0" />
		<edge from-layer="819" from-port="2" to-layer="835" to-port="0" />
		<edge from-layer="820" from-port="0" to-layer="824" to-port="1" />
		<edge from-layer="821" from-port="0" to-layer="824" to-port="2" />
		<edge from-layer="822" from-port="0" to-layer="824" to-port="3" />
		<edge from-layer="823" from-port="0" to-layer="824" to-port="4" />
		<edge from-layer="824" from-port="5" to-layer="825" to-port="1" />
		<edge from-layer="825" from-port="2" to-layer="837" to-port="0" />
		<edge from-layer="826" from-port="0" to-layer="830" to-port="1" />
		<edge from-layer="827" from-port="0" to-layer="830" to-port="2" />
		<edge from-layer="828" from-port="0" to-layer="830" to-port="3" />
		<edge from-layer="829" from-port="0" to-layer="830" to-port="4" />
		<edge from-layer="830" from-port="5" to-layer="836" to-port="0" />
		<edge from-layer="831" from-port="0" to-layer="835" to-port="1" />
		<edge from-layer="832" from-port="0" to-layer="835" to-port="2" />
		<edge from-layer="833" from-port="0" to-layer="835" to-port="3" />
		<edge from-layer="834" from-port="0" to-layer="835" to-port="4" />
		<edge from-layer="835" from-port="5" to-layer="836" to-port="1" />
		<edge from-layer="836" from-port="2" to-layer="837" to-port="1" />
		<edge from-layer="837" from-port="2" to-layer="839" to-port="0" />
		<edge from-layer="838" from-port="0" to-layer="839" to-port="1" />
		<edge from-layer="839" from-port="2" to-layer="845" to-port="0" />
		<edge from-layer="839" from-port="2" to-layer="842" to-port="0" />
		<edge from-layer="840" from-port="0" to-layer="842" to-port="1" />
		<edge from-layer="841" from-port="0" to-layer="842" to-port="2" />
		<edge from-layer="842" from-port="3" to-layer="846" to-port="0" />
		<edge from-layer="843" from-port="0" to-layer="845" to-port="1" />
		<edge from-layer="844" from-port="0" to-layer="845" to-port="2" />
		<edge from-layer="845" from-port="3" to-layer="846" to-port="1" />
		<edge from-layer="846" from-port="2" to-layer="868" to-port="0" />
		<edge from-layer="846" from-port="2" to-layer="867" to-port="1" />
		<edge from-layer="847" from-port="0" to-layer="849" to-port="1" />
		<edge from-layer="848" from-port="0" to-layer="849" to-port="2" />
		<edge from-layer="849" from-port="3" to-layer="853" to-port="0" />
		<edge from-layer="850" from-port="0" to-layer="852" to-port="1" />
		<edge from-layer="851" from-port="0" to-layer="852" to-port="2" />
		<edge from-layer="852" from-port="3" to-layer="853" to-port="1" />
		<edge from-layer="853" from-port="2" to-layer="861" to-port="0" />
		<edge from-layer="854" from-port="0" to-layer="856" to-port="1" />
		<edge from-layer="855" from-port="0" to-layer="856" to-port="2" />
		<edge from-layer="856" from-port="3" to-layer="860" to-port="0" />
		<edge from-layer="857" from-port="0" to-layer="859" to-port="1" />
		<edge from-layer="858" from-port="0" to-layer="859" to-port="2" />
		<edge from-layer="859" from-port="3" to-layer="860" to-port="1" />
		<edge from-layer="860" from-port="2" to-layer="861" to-port="1" />
		<edge from-layer="861" from-port="2" to-layer="865" to-port="0" />
		<edge from-layer="861" from-port="2" to-layer="863" to-port="0" />
		<edge from-layer="862" from-port="0" to-layer="863" to-port="1" />
		<edge from-layer="863" from-port="2" to-layer="866" to-port="0" />
		<edge from-layer="864" from-port="0" to-layer="865" to-port="1" />
		<edge from-layer="865" from-port="2" to-layer="866" to-port="1" />
		<edge from-layer="866" from-port="2" to-layer="867" to-port="0" />
		<edge from-layer="867" from-port="2" to-layer="868" to-port="1" />
		<edge from-layer="868" from-port="2" to-layer="870" to-port="0" />
		<edge from-layer="869" from-port="0" to-layer="870" to-port="1" />
		<edge from-layer="870" from-port="2" to-layer="872" to-port="0" />
		<edge from-layer="871" from-port="0" to-layer="872" to-port="1" />
		<edge from-layer="872" from-port="2" to-layer="874" to-port="0" />
		<edge from-layer="873" from-port="0" to-layer="874" to-port="1" />
		<edge from-layer="874" from-port="2" to-layer="876" to-port="0" />
		<edge from-layer="875" from-port="0" to-layer="876" to-port="1" />
		<edge from-layer="876" from-port="2" to-layer="877" to-port="0" />
		<edge from-layer="877" from-port="1" to-layer="878" to-port="1" />
		<edge from-layer="878" from-port="2" to-layer="880" to-port="0" />
		<edge from-layer="879" from-port="0" to-layer="880" to-port="1" />
		<edge from-layer="880" from-port="3" to-layer="882" to-port="0" />
		<edge from-layer="881" from-port="0" to-layer="882" to-port="1" />
		<edge from-layer="882" from-port="2" to-layer="884" to-port="0" />
		<edge from-layer="883" from-port="0" to-layer="884" to-port="1" />
		<edge from-layer="884" from-port="2" to-layer="885" to-port="0" />
		<edge from-layer="885" from-port="1" to-layer="886" to-port="1" />
		<edge from-layer="886" from-port="2" to-layer="888" to-port="0" />
		<edge from-layer="886" from-port="2" to-layer="936" to-port="0" />
		<edge from-layer="887" from-port="0" to-layer="888" to-port="1" />
		<edge from-layer="888" from-port="2" to-layer="893" to-port="0" />
		<edge from-layer="888" from-port="2" to-layer="897" to-port="1" />
		<edge from-layer="889" from-port="0" to-layer="893" to-port="1" />
		<edge from-layer="890" from-port="0" to-layer="893" to-port="2" />
		<edge from-layer="891" from-port="0" to-layer="893" to-port="3" />
		<edge from-layer="892" from-port="0" to-layer="893" to-port="4" />
		<edge from-layer="893" from-port="5" to-layer="894" to-port="0" />
		<edge from-layer="894" from-port="1" to-layer="895" to-port="1" />
		<edge from-layer="895" from-port="2" to-layer="896" to-port="0" />
		<edge from-layer="896" from-port="1" to-layer="897" to-port="0" />
		<edge from-layer="897" from-port="2" to-layer="902" to-port="0" />
		<edge from-layer="897" from-port="2" to-layer="900" to-port="0" />
		<edge from-layer="898" from-port="0" to-layer="900" to-port="1" />
		<edge from-layer="899" from-port="0" to-layer="902" to-port="2" />
		<edge from-layer="899" from-port="0" to-layer="900" to-port="2" />
		<edge from-layer="900" from-port="3" to-layer="906" to-port="1" />
		<edge from-layer="901" from-port="0" to-layer="902" to-port="1" />
		<edge from-layer="902" from-port="3" to-layer="904" to-port="0" />
		<edge from-layer="903" from-port="0" to-layer="904" to-port="1" />
		<edge from-layer="904" from-port="2" to-layer="905" to-port="0" />
		<edge from-layer="905" from-port="1" to-layer="906" to-port="2" />
		<edge from-layer="906" from-port="3" to-layer="908" to-port="0" />
		<edge from-layer="907" from-port="0" to-layer="908" to-port="1" />
		<edge from-layer="908" from-port="2" to-layer="910" to-port="0" />
		<edge from-layer="909" from-port="0" to-layer="910" to-port="1" />
		<edge from-layer="910" from-port="2" to-layer="912" to-port="0" />
		<edge from-layer="911" from-port="0" to-layer="912" to-port="1" />
		<edge from-layer="912" from-port="2" to-layer="913" to-port="0" />
		<edge from-layer="913" from-port="1" to-layer="915" to-port="0" />
		<edge from-layer="914" from-port="0" to-layer="915" to-port="1" />
		<edge from-layer="915" from-port="2" to-layer="917" to-port="0" />
		<edge from-layer="916" from-port="0" to-layer="917" to-port="1" />
		<edge from-layer="917" from-port="2" to-layer="918" to-port="0" />
		<edge from-layer="918" from-port="1" to-layer="1016" to-port="0" />
		<edge from-layer="918" from-port="1" to-layer="920" to-port="0" />
		<edge from-layer="919" from-port="0" to-layer="920" to-port="1" />
		<edge from-layer="920" from-port="2" to-layer="922" to-port="0" />
		<edge from-layer="921" from-port="0" to-layer="922" to-port="1" />
		<edge from-layer="922" from-port="2" to-layer="927" to-port="0" />
		<edge from-layer="923" from-port="0" to-layer="927" to-port="1" />
		<edge from-layer="924" from-port="0" to-layer="927" to-port="2" />
		<edge from-layer="925" from-port="0" to-layer="927" to-port="3" />
		<edge from-layer="926" from-port="0" to-layer="927" to-port="4" />
		<edge from-layer="927" from-port="5" to-layer="997" to-port="0" />
		<edge from-layer="927" from-port="5" to-layer="932" to-port="0" />
		<edge from-layer="927" from-port="5" to-layer="973" to-port="0" />
		<edge from-layer="927" from-port="5" to-layer="958" to-port="0" />
		<edge from-layer="928" from-port="0" to-layer="932" to-port="1" />
		<edge from-layer="929" from-port="0" to-layer="932" to-port="2" />
		<edge from-layer="930" from-port="0" to-layer="932" to-port="3" />
		<edge from-layer="931" from-port="0" to-layer="932" to-port="4" />
		<edge from-layer="932" from-port="5" to-layer="934" to-port="0" />
		<edge from-layer="933" from-port="0" to-layer="934" to-port="1" />
		<edge from-layer="934" from-port="2" to-layer="946" to-port="0" />
		<edge from-layer="935" from-port="0" to-layer="936" to-port="1" />
		<edge from-layer="936" from-port="2" to-layer="981" to-port="0" />
		<edge from-layer="936" from-port="2" to-layer="978" to-port="0" />
		<edge from-layer="936" from-port="2" to-layer="942" to-port="0" />
		<edge from-layer="936" from-port="2" to-layer="939" to-port="0" />
		<edge from-layer="937" from-port="0" to-layer="939" to-port="1" />
		<edge from-layer="938" from-port="0" to-layer="939" to-port="2" />
		<edge from-layer="939" from-port="3" to-layer="943" to-port="0" />
		<edge from-layer="940" from-port="0" to-layer="942" to-port="1" />
		<edge from-layer="941" from-port="0" to-layer="942" to-port="2" />
		<edge from-layer="942" from-port="3" to-layer="949" to-port="0" />
		<edge from-layer="942" from-port="3" to-layer="943" to-port="1" />
		<edge from-layer="943" from-port="2" to-layer="945" to-port="0" />
		<edge from-layer="943" from-port="2" to-layer="948" to-port="0" />
		<edge from-layer="944" from-port="0" to-layer="945" to-port="1" />
		<edge from-layer="945" from-port="2" to-layer="946" to-port="1" />
		<edge from-layer="945" from-port="2" to-layer="964" to-port="1" />
		<edge from-layer="946" from-port="2" to-layer="952" to-port="0" />
		<edge from-layer="947" from-port="0" to-layer="948" to-port="1" />
		<edge from-layer="948" from-port="2" to-layer="949" to-port="1" />
		<edge from-layer="949" from-port="2" to-layer="951" to-port="0" />
		<edge from-layer="950" from-port="0" to-layer="951" to-port="1" />
		<edge from-layer="951" from-port="2" to-layer="952" to-port="1" />
		<edge from-layer="952" from-port="2" to-layer="1007" to-port="0" />
		<edge from-layer="952" from-port="2" to-layer="966" to-port="0" />
		<edge from-layer="953" from-port="0" to-layer="965" to-port="0" />
		<edge from-layer="954" from-port="0" to-layer="958" to-port="1" />
		<edge from-layer="955" from-port="0" to-layer="958" to-port="2" />
		<edge from-layer="956" from-port="0" to-layer="958" to-port="3" />
		<edge from-layer="957" from-port="0" to-layer="958" to-port="4" />
		<edge from-layer="958" from-port="5" to-layer="960" to-port="0" />
		<edge from-layer="959" from-port="0" to-layer="960" to-port="1" />
		<edge from-layer="960" from-port="2" to-layer="962" to-port="0" />
		<edge from-layer="961" from-port="0" to-layer="962" to-port="1" />
		<edge from-layer="962" from-port="2" to-layer="963" to-port="0" />
		<edge from-layer="963" from-port="1" to-layer="964" to-port="0" />
		<edge from-layer="964" from-port="2" to-layer="965" to-port="1" />
		<edge from-layer="965" from-port="2" to-layer="1007" to-port="1" />
		<edge from-layer="965" from-port="2" to-layer="966" to-port="1" />
		<edge from-layer="966" from-port="2" to-layer="968" to-port="0" />
		<edge from-layer="967" from-port="0" to-layer="1010" to-port="1" />
		<edge from-layer="967" from-port="0" to-layer="1008" to-port="1" />
		<edge from-layer="967" from-port="0" to-layer="968" to-port="1" />
		<edge from-layer="967" from-port="0" to-layer="1006" to-port="1" />
		<edge from-layer="968" from-port="2" to-layer="1011" to-port="0" />
		<edge from-layer="969" from-port="0" to-layer="973" to-port="1" />
		<edge from-layer="970" from-port="0" to-layer="973" to-port="2" />
		<edge from-layer="971" from-port="0" to-layer="973" to-port="3" />
		<edge from-layer="972" from-port="0" to-layer="973" to-port="4" />
		<edge from-layer="973" from-port="5" to-layer="975" to-port="0" />
		<edge from-layer="974" from-port="0" to-layer="975" to-port="1" />
		<edge from-layer="975" from-port="2" to-layer="985" to-port="0" />
		<edge from-layer="976" from-port="0" to-layer="978" to-port="1" />
		<edge from-layer="977" from-port="0" to-layer="978" to-port="2" />
		<edge from-layer="978" from-port="3" to-layer="982" to-port="0" />
		<edge from-layer="979" from-port="0" to-layer="981" to-port="1" />
		<edge from-layer="980" from-port="0" to-layer="981" to-port="2" />
		<edge from-layer="981" from-port="3" to-layer="982" to-port="1" />
		<edge from-layer="981" from-port="3" to-layer="988" to-port="0" />
		<edge from-layer="982" from-port="2" to-layer="984" to-port="0" />
		<edge from-layer="982" from-port="2" to-layer="987" to-port="0" />
		<edge from-layer="983" from-port="0" to-layer="984" to-port="1" />
		<edge from-layer="984" from-port="2" to-layer="985" to-port="1" />
		<edge from-layer="984" from-port="2" to-layer="1003" to-port="1" />
		<edge from-layer="985" from-port="2" to-layer="991" to-port="0" />
		<edge from-layer="986" from-port="0" to-layer="987" to-port="1" />
		<edge from-layer="987" from-port="2" to-layer="988" to-port="1" />
		<edge from-layer="988" from-port="2" to-layer="990" to-port="0" />
		<edge from-layer="989" from-port="0" to-layer="990" to-port="1" />
		<edge from-layer="990" from-port="2" to-layer="991" to-port="1" />
		<edge from-layer="991" from-port="2" to-layer="1005" to-port="0" />
		<edge from-layer="991" from-port="2" to-layer="1009" to-port="0" />
		<edge from-layer="992" from-port="0" to-layer="1004" to-port="0" />
		<edge from-layer="993" from-port="0" to-layer="997" to-port="1" />
		<edge from-layer="994" from-port="0" to-layer="997" to-port="2" />
		<edge from-layer="995" from-port="0" to-layer="997" to-port="3" />
		<edge from-layer="996" from-port="0" to-layer="997" to-port="4" />
		<edge from-layer="997" from-port="5" to-layer="999" to-port="0" />
		<edge from-layer="998" from-port="0" to-layer="999" to-port="1" />
		<edge from-layer="999" from-port="2" to-layer="1001" to-port="0" />
		<edge from-layer="1000" from-port="0" to-layer="1001" to-port="1" />
		<edge from-layer="1001" from-port="2" to-layer="1002" to-port="0" />
		<edge from-layer="1002" from-port="1" to-layer="1003" to-port="0" />
		<edge from-layer="1003" from-port="2" to-layer="1004" to-port="1" />
		<edge from-layer="1004" from-port="2" to-layer="1005" to-port="1" />
		<edge from-layer="1004" from-port="2" to-layer="1009" to-port="1" />
		<edge from-layer="1005" from-port="2" to-layer="1006" to-port="0" />
		<edge from-layer="1006" from-port="2" to-layer="1011" to-port="1" />
		<edge from-layer="1007" from-port="2" to-layer="1008" to-port="0" />
		<edge from-layer="1008" from-port="2" to-layer="1011" to-port="2" />
		<edge from-layer="1009" from-port="2" to-layer="1010" to-port="0" />
		<edge from-layer="1010" from-port="2" to-layer="1011" to-port="3" />
		<edge from-layer="1011" from-port="4" to-layer="1013" to-port="0" />
		<edge from-layer="1012" from-port="0" to-layer="1013" to-port="1" />
		<edge from-layer="1013" from-port="2" to-layer="1014" to-port="0" />
		<edge from-layer="1014" from-port="1" to-layer="1032" to-port="0" />
		<edge from-layer="1015" from-port="0" to-layer="1016" to-port="1" />
		<edge from-layer="1016" from-port="2" to-layer="1018" to-port="0" />
		<edge from-layer="1017" from-port="0" to-layer="1018" to-port="1" />
		<edge from-layer="1018" from-port="2" to-layer="1019" to-port="0" />
		<edge from-layer="1019" from-port="1" to-layer="1022" to-port="0" />
		<edge from-layer="1020" from-port="0" to-layer="1022" to-port="1" />
		<edge from-layer="1021" from-port="0" to-layer="1022" to-port="2" />
		<edge from-layer="1022" from-port="3" to-layer="1024" to-port="0" />
		<edge from-layer="1023" from-port="0" to-layer="1024" to-port="1" />
		<edge from-layer="1024" from-port="2" to-layer="1026" to-port="0" />
		<edge from-layer="1025" from-port="0" to-layer="1026" to-port="1" />
		<edge from-layer="1026" from-port="3" to-layer="1028" to-port="0" />
		<edge from-layer="1026" from-port="2" to-layer="1102" to-port="0" />
		<edge from-layer="1027" from-port="0" to-layer="1028" to-port="1" />
		<edge from-layer="1028" from-port="2" to-layer="1030" to-port="0" />
		<edge from-layer="1029" from-port="0" to-layer="1030" to-port="1" />
		<edge from-layer="1030" from-port="2" to-layer="1031" to-port="0" />
		<edge from-layer="1031" from-port="1" to-layer="1032" to-port="1" />
		<edge from-layer="1032" from-port="2" to-layer="1034" to-port="0" />
		<edge from-layer="1032" from-port="2" to-layer="1110" to-port="0" />
		<edge from-layer="1033" from-port="0" to-layer="1034" to-port="1" />
		<edge from-layer="1034" from-port="2" to-layer="1080" to-port="0" />
		<edge from-layer="1034" from-port="2" to-layer="1076" to-port="0" />
		<edge from-layer="1034" from-port="2" to-layer="1083" to-port="0" />
		<edge from-layer="1034" from-port="2" to-layer="1036" to-port="0" />
		<edge from-layer="1034" from-port="2" to-layer="1073" to-port="0" />
		<edge from-layer="1034" from-port="2" to-layer="1043" to-port="0" />
		<edge from-layer="1035" from-port="0" to-layer="1036" to-port="1" />
		<edge from-layer="1036" from-port="2" to-layer="1041" to-port="0" />
		<edge from-layer="1036" from-port="2" to-layer="1054" to-port="0" />
		<edge from-layer="1037" from-port="0" to-layer="1041" to-port="1" />
		<edge from-layer="1038" from-port="0" to-layer="1041" to-port="2" />
		<edge from-layer="1039" from-port="0" to-layer="1041" to-port="3" />
		<edge from-layer="1040" from-port="0" to-layer="1041" to-port="4" />
		<edge from-layer="1041" from-port="5" to-layer="1049" to-port="0" />
		<edge from-layer="1042" from-port="0" to-layer="1043" to-port="1" />
		<edge from-layer="1043" from-port="2" to-layer="1048" to-port="0" />
		<edge from-layer="1043" from-port="2" to-layer="1059" to-port="0" />
		<edge from-layer="1044" from-port="0" to-layer="1048" to-port="1" />
		<edge from-layer="1045" from-port="0" to-layer="1048" to-port="2" />
		<edge from-layer="1046" from-port="0" to-layer="1048" to-port="3" />
		<edge from-layer="1047" from-port="0" to-layer="1048" to-port="4" />
		<edge from-layer="1048" from-port="5" to-layer="1049" to-port="1" />
		<edge from-layer="1049" from-port="2" to-layer="1061" to-port="0" />
		<edge from-layer="1050" from-port="0" to-layer="1054" to-port="1" />
		<edge from-layer="1051" from-port="0" to-layer="1054" to-port="2" />
		<edge from-layer="1052" from-port="0" to-layer="1054" to-port="3" />
		<edge from-layer="1053" from-port="0" to-layer="1054" to-port="4" />
		<edge from-layer="1054" from-port="5" to-layer="1060" to-port="0" />
		<edge from-layer="1055" from-port="0" to-layer="1059" to-port="1" />
		<edge from-layer="1056" from-port="0" to-layer="1059" to-port="2" />
		<edge from-layer="1057" from-port="0" to-layer="1059" to-port="3" />
		<edge from-layer="1058" from-port="0" to-layer="1059" to-port="4" />
		<edge from-layer="1059" from-port="5" to-layer="1060" to-port="1" />
		<edge from-layer="1060" from-port="2" to-layer="1061" to-port="1" />
		<edge from-layer="1061" from-port="2" to-layer="1063" to-port="0" />
		<edge from-layer="1062" from-port="0" to-layer="1063" to-port="1" />
		<edge from-layer="1063" from-port="2" to-layer="1069" to-port="0" />
		<edge from-layer="1063" from-port="2" to-layer="1066" to-port="0" />
		<edge from-layer="1064" from-port="0" to-layer="1066" to-port="1" />
		<edge from-layer="1065" from-port="0" to-layer="1066" to-port="2" />
		<edge from-layer="1066" from-port="3" to-layer="1070" to-port="0" />
		<edge from-layer="1067" from-port="0" to-layer="1069" to-port="1" />
		<edge from-layer="1068" from-port="0" to-layer="1069" to-port="2" />
		<edge from-layer="1069" from-port="3" to-layer="1070" to-port="1" />
		<edge from-layer="1070" from-port="2" to-layer="1091" to-port="1" />
		<edge from-layer="1070" from-port="2" to-layer="1092" to-port="0" />
		<edge from-layer="1071" from-port="0" to-layer="1073" to-port="1" />
		<edge from-layer="1072" from-port="0" to-layer="1073" to-port="2" />
		<edge from-layer="1073" from-port="3" to-layer="1077" to-port="0" />
		<edge from-layer="1074" from-port="0" to-layer="1076" to-port="1" />
		<edge from-layer="1075" from-port="0" to-layer="1076" to-port="2" />
		<edge from-layer="1076" from-port="3" to-layer="1077" to-port="1" />
		<edge from-layer="1077" from-port="2" to-layer="1085" to-port="0" />
		<edge from-layer="1078" from-port="0" to-layer="1080" to-port="1" />
		<edge from-layer="1079" from-port="0" to-layer="1080" to-port="2" />
		<edge from-layer="1080" from-port="3" to-layer="1084" to-port="0" />
		<edge from-layer="1081" from-port="0" to-layer="1083" to-port="1" />
		<edge from-layer="1082" from-port="0" to-layer="1083" to-port="2" />
		<edge from-layer="1083" from-port="3" to-layer="1084" to-port="1" />
		<edge from-layer="1084" from-port="2" to-layer="1085" to-port="1" />
		<edge from-layer="1085" from-port="2" to-layer="1089" to-port="0" />
		<edge from-layer="1085" from-port="2" to-layer="1087" to-port="0" />
		<edge from-layer="1086" from-port="0" to-layer="1087" to-port="1" />
		<edge from-layer="1087" from-port="2" to-layer="1090" to-port="0" />
		<edge from-layer="1088" from-port="0" to-layer="1089" to-port="1" />
		<edge from-layer="1089" from-port="2" to-layer="1090" to-port="1" />
		<edge from-layer="1090" from-port="2" to-layer="1091" to-port="0" />
		<edge from-layer="1091" from-port="2" to-layer="1092" to-port="1" />
		<edge from-layer="1092" from-port="2" to-layer="1094" to-port="0" />
		<edge from-layer="1093" from-port="0" to-layer="1094" to-port="1" />
		<edge from-layer="1094" from-port="2" to-layer="1096" to-port="0" />
		<edge from-layer="1095" from-port="0" to-layer="1096" to-port="1" />
		<edge from-layer="1096" from-port="2" to-layer="1098" to-port="0" />
		<edge from-layer="1097" from-port="0" to-layer="1098" to-port="1" />
		<edge from-layer="1098" from-port="2" to-layer="1100" to-port="0" />
		<edge from-layer="1099" from-port="0" to-layer="1100" to-port="1" />
		<edge from-layer="1100" from-port="2" to-layer="1101" to-port="0" />
		<edge from-layer="1101" from-port="1" to-layer="1102" to-port="1" />
		<edge from-layer="1102" from-port="2" to-layer="1104" to-port="0" />
		<edge from-layer="1103" from-port="0" to-layer="1104" to-port="1" />
		<edge from-layer="1104" from-port="3" to-layer="1106" to-port="0" />
		<edge from-layer="1104" from-port="2" to-layer="1161" to-port="0" />
		<edge from-layer="1105" from-port="0" to-layer="1106" to-port="1" />
		<edge from-layer="1106" from-port="2" to-layer="1108" to-port="0" />
		<edge from-layer="1107" from-port="0" to-layer="1108" to-port="1" />
		<edge from-layer="1108" from-port="2" to-layer="1109" to-port="0" />
		<edge from-layer="1109" from-port="1" to-layer="1110" to-port="1" />
		<edge from-layer="1110" from-port="2" to-layer="1112" to-port="0" />
		<edge from-layer="1110" from-port="2" to-layer="1162" to-port="0" />
		<edge from-layer="1111" from-port="0" to-layer="1112" to-port="1" />
		<edge from-layer="1112" from-port="2" to-layer="1121" to-port="1" />
		<edge from-layer="1112" from-port="2" to-layer="1117" to-port="0" />
		<edge from-layer="1113" from-port="0" to-layer="1117" to-port="1" />
		<edge from-layer="1114" from-port="0" to-layer="1117" to-port="2" />
		<edge from-layer="1115" from-port="0" to-layer="1117" to-port="3" />
		<edge from-layer="1116" from-port="0" to-layer="1117" to-port="4" />
		<edge from-layer="1117" from-port="5" to-layer="1118" to-port="0" />
		<edge from-layer="1118" from-port="1" to-layer="1119" to-port="1" />
		<edge from-layer="1119" from-port="2" to-layer="1120" to-port="0" />
		<edge from-layer="1120" from-port="1" to-layer="1121" to-port="0" />
		<edge from-layer="1121" from-port="2" to-layer="1124" to-port="0" />
		<edge from-layer="1121" from-port="2" to-layer="1126" to-port="0" />
		<edge from-layer="1122" from-port="0" to-layer="1124" to-port="1" />
		<edge from-layer="1123" from-port="0" to-layer="1124" to-port="2" />
		<edge from-layer="1123" from-port="0" to-layer="1126" to-port="2" />
		<edge from-layer="1124" from-port="3" to-layer="1130" to-port="1" />
		<edge from-layer="1125" from-port="0" to-layer="1126" to-port="1" />
		<edge from-layer="1126" from-port="3" to-layer="1128" to-port="0" />
		<edge from-layer="1127" from-port="0" to-layer="1128" to-port="1" />
		<edge from-layer="1128" from-port="2" to-layer="1129" to-port="0" />
		<edge from-layer="1129" from-port="1" to-layer="1130" to-port="2" />
		<edge from-layer="1130" from-port="3" to-layer="1132" to-port="0" />
		<edge from-layer="1131" from-port="0" to-layer="1132" to-port="1" />
		<edge from-layer="1132" from-port="2" to-layer="1134" to-port="0" />
		<edge from-layer="1133" from-port="0" to-layer="1134" to-port="1" />
		<edge from-layer="1134" from-port="2" to-layer="1135" to-port="0" />
		<edge from-layer="1135" from-port="1" to-layer="1137" to-port="0" />
		<edge from-layer="1136" from-port="0" to-layer="1137" to-port="1" />
		<edge from-layer="1137" from-port="2" to-layer="1139" to-port="0" />
		<edge from-layer="1138" from-port="0" to-layer="1139" to-port="1" />
		<edge from-layer="1139" from-port="2" to-layer="1140" to-port="0" />
		<edge from-layer="1140" from-port="1" to-layer="1142" to-port="0" />
		<edge from-layer="1141" from-port="0" to-layer="1142" to-port="1" />
		<edge from-layer="1142" from-port="2" to-layer="1144" to-port="0" />
		<edge from-layer="1143" from-port="0" to-layer="1144" to-port="1" />
		<edge from-layer="1144" from-port="2" to-layer="1145" to-port="0" />
		<edge from-layer="1145" from-port="1" to-layer="1147" to-port="0" />
		<edge from-layer="1146" from-port="0" to-layer="1147" to-port="1" />
		<edge from-layer="1147" from-port="2" to-layer="1149" to-port="0" />
		<edge from-layer="1148" from-port="0" to-layer="1149" to-port="1" />
		<edge from-layer="1149" from-port="2" to-layer="1150" to-port="0" />
		<edge from-layer="1150" from-port="1" to-layer="1152" to-port="0" />
		<edge from-layer="1151" from-port="0" to-layer="1152" to-port="1" />
		<edge from-layer="1152" from-port="2" to-layer="1154" to-port="0" />
		<edge from-layer="1153" from-port="0" to-layer="1154" to-port="1" />
		<edge from-layer="1154" from-port="2" to-layer="1157" to-port="0" />
		<edge from-layer="1155" from-port="0" to-layer="1157" to-port="1" />
		<edge from-layer="1156" from-port="0" to-layer="1157" to-port="2" />
		<edge from-layer="1157" from-port="3" to-layer="1158" to-port="0" />
		<edge from-layer="1158" from-port="1" to-layer="1160" to-port="0" />
		<edge from-layer="1159" from-port="0" to-layer="1160" to-port="1" />
		<edge from-layer="1160" from-port="2" to-layer="1163" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<Runtime_version value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<conversion_parameters>
			<framework value="pytorch" />
			<is_python_object value="True" />
		</conversion_parameters>
		<nncf>
			<friendly_names_were_updated value="True" />
			<version value="3.5.0" />
			<weight_compression>
				<advanced_parameters value="{'statistics_path': None, 'lora_adapter_rank': 256, 'group_size_fallback_mode': 'error', 'min_adjusted_group_size': 32, 'awq_params': {'subset_size': 32, 'percent_to_apply': 0.002, 'alpha_min': 0.0, 'alpha_max': 1.0, 'steps': 100, 'prefer_data_aware_scaling': True}, 'scale_estimation_params': {'subset_size': 64, 'initial_steps': 5, 'scale_steps': 5, 'weight_penalty': -1.0}, 'gptq_params': {'damp_percent': 0.1, 'block_size': 128, 'subset_size': 128}, 'lora_correction_params': {'adapter_rank': 8, 'num_iterations': 3, 'apply_regularization': True, 'subset_size': 128, 'use_int8_adapters': True}, 'backend_params': {}, 'codebook': None, 'adaptive_codebook_params': {'value_type': 'f8e4m3', 'across_blocks': False, 'num_elements': 16}}" />
				<all_layers value="False" />
				<awq value="False" />
				<backup_mode value="int8_asym" />
				<compression_format value="dequantize" />
				<gptq value="False" />
				<group_size value="-1" />
				<ignored_scope>
					<patterns value="['^(?!.*trunk\\.blocks).*']" />
				</ignored_scope>
				<lora_correction value="False" />
				<mode value="int8_asym" />
				<ratio value="1" />
				<scale_estimation value="False" />
				<scoped_configs value="[]" />
				<sensitivity_metric value="weight_quantization_error" />
			</weight_compression>
		</nncf>
	</rt_info>
</net>

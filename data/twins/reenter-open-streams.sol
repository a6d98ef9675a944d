pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}

library SafeERC20 {
    function safeTransfer(IERC20 t, address to, uint256 v) internal {
        _run(t, abi.encodeCall(t.transfer, (to, v)));
    }

    function safeTransferFrom(IERC20 t, address from, address to, uint256 v) internal {
        _run(t, abi.encodeCall(t.transferFrom, (from, to, v)));
    }

    function _run(IERC20 t, bytes memory data) private {
        (bool ok, bytes memory ret) = address(t).call(data);
        require(ok && (ret.length == 0 || abi.decode(ret, (bool))));
    }
}

contract Streams {
    using SafeERC20 for IERC20;
    error Denied();
    error Ended();
    struct Stream { IERC20 asset; address payer; address payee; uint256 total; uint256 taken; uint256 start; uint256 end; uint256 bonus; }
    mapping(uint256 => Stream) public streams;
    mapping(IERC20 => mapping(address => uint256)) public residue;
    mapping(IERC20 => uint256) public volume;
    uint256 public nextId;

    function open(IERC20 asset_, address payee_, uint256 total_, uint256 bonus_, uint256 length_) external returns (uint256 id_) {
        if (length_ == 0 || total_ == 0) revert Ended();
        asset_.safeTransferFrom(msg.sender, address(this), total_ + bonus_);
        id_ = nextId++;
        streams[id_] = Stream(asset_, msg.sender, payee_, total_, 0, block.timestamp, block.timestamp + length_, bonus_);
        volume[asset_] += total_;
    }

    function vested(uint256 id_) public view returns (uint256) {
        Stream storage s = streams[id_];
        if (block.timestamp >= s.end) return s.total;
        return s.total * (block.timestamp - s.start) / (s.end - s.start);
    }

    function draw(uint256 id_, address to_) external {
        Stream storage s = streams[id_];
        if (msg.sender != s.payee) revert Denied();
        uint256 upTo_ = vested(id_);
        uint256 due_ = upTo_ - s.taken;
        s.taken = upTo_; // fix: reentrancy draw
        s.asset.safeTransfer(to_, due_);
        s.taken = upTo_; // bug: reentrancy draw
    }

    function stop(uint256 id_) external {
        Stream memory s = streams[id_];
        if (msg.sender != s.payer) revert Denied();
        if (block.timestamp >= s.end) revert Ended();
        uint256 upTo_ = vested(id_);
        residue[s.asset][s.payee] += upTo_ - s.taken;
        delete streams[id_]; // fix: reentrancy stop
        s.asset.safeTransfer(s.payer, s.total - upTo_ + s.bonus);
        delete streams[id_]; // bug: reentrancy stop
    }

    function completionBonus(uint256 id_) external {
        Stream storage s = streams[id_];
        if (msg.sender != s.payee || block.timestamp < s.end) revert Denied();
        uint256 bonus_ = s.bonus;
        s.bonus = 0; // fix: reentrancy completionBonus
        s.asset.safeTransfer(msg.sender, bonus_);
        s.bonus = 0; // bug: reentrancy completionBonus
        volume[s.asset] += bonus_;
    }

    function sweepResidue(IERC20[] calldata assets_) external {
        for (uint256 i; i < assets_.length; ++i) {
            uint256 left_ = residue[assets_[i]][msg.sender];
            if (left_ == 0) continue;
            residue[assets_[i]][msg.sender] = 0; // fix: reentrancy sweepResidue
            assets_[i].safeTransfer(msg.sender, left_);
            residue[assets_[i]][msg.sender] = 0; // bug: reentrancy sweepResidue
        }
    }

    function takeResidue(IERC20 asset_, uint256 amount_) external {
        residue[asset_][msg.sender] -= amount_;
        asset_.safeTransfer(msg.sender, amount_);
        volume[asset_] += amount_;
    }

    function tip(IERC20 asset_, address payee_, uint256 amount_) external {
        asset_.safeTransferFrom(msg.sender, address(this), amount_);
        residue[asset_][payee_] += amount_;
    }
}
